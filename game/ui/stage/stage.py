"""Draws one moment of a match. The beat, HP and jí are drawn last, so that nothing covers them."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise, product

from assets.text import text
from game.beat.bars import BEATS_PER_BAR, BarKind, Beat
from game.journey.chapters import scenes_of
from game.narration.verdicts import option_name
from game.rules import PASS, State
from game.ui.art.cast import Act, chest_of, draw_character, draw_face, gesture_for, hands_of, warm_cache
from game.ui.art.cast.acting import HELD_BEATS
from game.ui.art.lettering import draw_slab, shout
from game.ui.art.marks import chips_of, draw_beat_ball, draw_beat_cells, draw_statuses, lit_cell
from game.ui.art.strokes import ripple, span
from game.ui.audio.music import Tension, tension_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import CHALK, GOLD, INK, MUTED, RED, SEATS, SMALL, Colour
from game.ui.stage.draw_cache import DrawCache
from game.ui.stage.moment import Lineup, LivePicture, Moment
from game.ui.stage.places import BEAT, HEADLINE, LINE_HEIGHT, lay_out
from game.ui.stage.plates import MoveTag, Plate, draw_caption, draw_move_tag, draw_plate
from game.ui.stage.round_animation import Spot
from game.ui.stage.scenery import AT_REST, draw_aura, draw_divider, draw_flames, draw_yard, yard
from vision.gestures import THROWS

FLINCH_S = 0.6
BEFORE_CHEERING_S = 0.7
_FACE_IN_MOOD = {"hurt": "hurt", "fall": "out", "cheer": "joy", "sulk": "sad", "puzzled": "puzzled"}


class Stage:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.places = lay_out(lineup)
        self.sheets = DrawCache()
        filmed = {seat for seats in lineup.cameras for seat in seats}
        self._drawn = [seat for seat in lineup.order if seat not in filmed]

    def warm_cache(self, canvas: Canvas) -> Iterator[Callable[[], object]]:
        """Small jobs that make ahead the pictures for which a frame of play has no time."""
        for scene, tense in product(scenes_of(self.lineup.place), (False, True)):
            yield partial(yard, canvas.rect(STAGE).size, scene, tense)
        start = self.lineup.start
        gestures = [*(gesture_for(skill, start.rules) for skill in start.skills), *THROWS, PASS.skill]
        for seat in self._drawn:
            place, character = self.places.seats[seat], self.lineup.characters[seat]
            yield from warm_cache(canvas, place.figure, character, gestures, flipped=not place.on_left)

    def draw(self, canvas: Canvas, moment: Moment, footage: Sequence[LivePicture] = ()) -> Mapping[int, Spot]:
        """`footage` has one for each of the lineup's cameras. Answers with where everyone is."""
        show, now = moment.show, moment.now
        state = (show and show.state_at(now)) or moment.state
        acts = {seat: self._act(seat, moment, state) for seat in self.lineup.order}
        with canvas.clipped(STAGE):
            self._draw_yard(canvas, state)
            spots = self._draw_footage(canvas, moment, state, footage)
            spots |= self._draw_characters(canvas, moment, state, acts)
            self._draw_pulse(canvas, moment)
            zoom = 1.1 if self.places.versus else 0.75
            if show:
                show.draw_skills(canvas, spots, now, zoom)
            for seat in acts:
                self._draw_labels(canvas, seat, moment, state)
            if show:
                show.draw_outcomes(canvas, spots, self.places.banner, now, zoom)
            self._draw_count_in(canvas, moment)
            for seat, act in acts.items():
                self._draw_standing(canvas, seat, moment, state, act)
            self._draw_words(canvas, moment)
        return spots

    def _act(self, seat: int, moment: Moment, state: State) -> Act:
        show, now, turn = moment.show, moment.now, moment.turn
        since_hit = show.since("hit", seat, now) if show else math.inf
        since_landed = now - show.landed if show else now
        if state.players[seat].life == "out":
            if show and show.is_to_fall(seat, now):
                return Act(mood="hurt", since=min(since_hit, FLINCH_S))
            return Act(mood="fall", since=show.since("death", seat, now) if show else math.inf)
        if since_hit < FLINCH_S:
            return Act(mood="hurt", since=since_hit)
        if state.over and since_landed > BEFORE_CHEERING_S:
            return Act(mood="cheer" if state.winner == seat else "sulk", since=since_landed)
        if show and moment.is_news(-HELD_BEATS):
            if seat in show.verdict.doubts:
                return Act(mood="puzzled", since=now - show.start)
            if move := show.move_of(seat, now):
                return Act(gesture=gesture_for(move.skill, state.rules), since=show.since_thrown(now))
        if turn is None:
            return Act(since=now + seat)
        clapping = turn.kind in (BarKind.ROUND, BarKind.THROW) and seat in moment.asked
        return Act(turn.bar.beat_at(now), since=now + seat, clapping=clapping)

    def _draw_yard(self, canvas: Canvas, state: State) -> None:
        tense = tension_of(state, self.lineup.start) is Tension.LAST_HP
        scene = self.lineup.scene_in(state)
        if not self.places.versus or not self.lineup.cameras or self.lineup.foot:
            draw_yard(canvas, STAGE, scene, tense=tense)
        else:
            for seat in self._drawn:
                draw_yard(canvas, self.places.seats[seat].lane, scene, tense=tense)

    def _draw_footage(
        self, canvas: Canvas, moment: Moment, state: State, footage: Sequence[LivePicture]
    ) -> dict[int, Spot]:
        spots: dict[int, Spot] = {}
        places, order = self.places.seats, self.lineup.order
        if self.places.versus and [len(seats) for seats in self.lineup.cameras] == [2]:
            left, right = (places[seat] for seat in order)
            box, clear = _spanning(left.lane, right.lane), _spanning(left.clear, right.clear)
            if left.reminders and right.reminders:
                # The outer hands are at the picture's edges, so all of its width goes between the cards.
                canvas.fill(box, INK)
                width = right.reminders.x - left.reminders.right
                box = Box(left.reminders.right, left.plate.bottom, width, width * 9 / 16)
                clear = Box(box.x, box.y, box.width, clear.bottom - box.y)
            spots |= footage[0].fill(canvas, box, order, clear)
        else:
            for camera, seats in zip(footage, self.lineup.cameras, strict=True):
                for seat in seats:
                    spots |= camera.fill(canvas, places[seat].lane, (seat,), places[seat].clear)
            for first, second in pairwise(order):
                if first in spots or second in spots:
                    lane = places[first].lane
                    draw_divider(canvas, lane.right, lane.bottom, SEATS[first], SEATS[second])
        for seat in spots:
            draw_flames(
                canvas, places[seat].lane, SEATS[seat], state.players[seat].ji, _throb(canvas, moment)
            )
            if state.players[seat].life == "out" and not (moment.show and moment.now < moment.show.end):
                canvas.fill(places[seat].lane, INK, 150)
            elif moment.show and (since := moment.show.since("hit", seat, moment.now)) < FLINCH_S:
                _draw_frame(canvas, places[seat].lane, 36 * (1 - since / FLINCH_S), RED)
        return spots

    def _draw_characters(
        self, canvas: Canvas, moment: Moment, state: State, acts: Mapping[int, Act]
    ) -> dict[int, Spot]:
        beat = _throb(canvas, moment)
        for seat in self._drawn:
            place, player = self.places.seats[seat], state.players[seat]
            if player.life != "out":
                radius = min(place.figure.width * 0.33, place.lane.width * 0.44)
                with canvas.clipped(
                    place.lane.inset(14 * bool(self.lineup.cameras), 0).cut_top(place.figure.bottom)[0]
                ):
                    draw_aura(canvas, place.figure.at(0.5, 0.46), radius, SEATS[seat], player.ji, beat)
        spots = {}
        for seat in self._drawn:
            place, show = self.places.seats[seat], moment.show
            draw_character(
                canvas, place.figure, self.lineup.characters[seat], acts[seat], flipped=not place.on_left
            )
            move = show.move_of(seat, moment.now) if show else None
            hands = hands_of(
                place.figure, gesture_for((move or PASS).skill, state.rules), flipped=not place.on_left
            )
            spots[seat] = Spot(chest_of(place.figure), hands)
        return spots

    def _draw_pulse(self, canvas: Canvas, moment: Moment) -> None:
        """The screen's edge beats too, for eyes that are on the players and not on the top."""
        turn = moment.turn
        if turn and turn.kind in (BarKind.ROUND, BarKind.THROW) and canvas.flashes:
            beat, share = divmod(turn.bar.beat_at(moment.now) % BEATS_PER_BAR, 1)
            if beat != Beat.HOLD:
                width, colour = (20, GOLD) if beat == Beat.MOVE else (9, CHALK)
                _draw_frame(canvas, STAGE, width * (1 - share / 0.6), colour)

    def _draw_count_in(self, canvas: Canvas, moment: Moment) -> None:
        turn, show, centre = moment.turn, moment.show, self.places.banner.centre
        if turn and turn.kind is BarKind.COUNT_IN and (show is None or moment.now > show.end):
            beat, share = divmod(turn.bar.beat_at(moment.now), 1)
            size = 130 if self.places.versus else 76
            ripple(canvas, centre, span(share, 0, 0.6), GOLD, size)
            box = Box.around(centre, size + 10).moved(0, -16 * (1 - share) ** 3)
            shout(canvas, str(max(1, BEATS_PER_BAR - int(beat))), box, size, GOLD)

    def _draw_standing(self, canvas: Canvas, seat: int, moment: Moment, state: State, act: Act) -> None:
        lineup, place, player = self.lineup, self.places.seats[seat], state.players[seat]
        score = lineup.score
        plate = Plate(
            lineup.names[seat], SEATS[seat], player.hp, lineup.start.players[seat].hp, player.ji,
            player.charged, player.life == "out", moment.notes.get(seat, ("", MUTED)),
            score.earlier.count(seat) + (state.winner == seat), score.needed * (score.best_of > 1),
        )  # fmt: skip
        self.sheets.draw(canvas, place.plate.inset(-2), plate, partial(draw_plate, place=place, plate=plate))
        if place.face:
            face = _FACE_IN_MOOD.get(act.mood or "", "shout" if act.gesture else "calm")
            with canvas.clipped(place.plate.inset(-6, 0).moved(0, -3)):
                draw_face(
                    canvas, place.face.inset(-2), lineup.characters[seat], face, flipped=not place.on_left
                )

    def _draw_labels(self, canvas: Canvas, seat: int, moment: Moment, state: State) -> None:
        """They lie over the skills' effects, and under the outcomes' words and damage."""
        place = self.places.seats[seat]
        draw_statuses(canvas, place.statuses, chips_of(state.players[seat], state.rules), "centre")
        if tag := self._tag(seat, moment):
            self.sheets.draw(
                canvas, place.move.inset(-2), tag, partial(draw_move_tag, box=place.move, tag=tag)
            )

    def _tag(self, seat: int, moment: Moment) -> MoveTag | None:
        show, rules = moment.show, moment.state.rules
        if seat in moment.choices:
            choice = moment.choices[seat]
            words = option_name(choice, rules) if choice else text("match.chosen")
            return MoveTag(rules.look(choice) if choice else "keys", words, faded=True)
        if show is None or not moment.is_news(Beat.MOVE):
            return None
        faded = not moment.is_news(Beat.SECOND_CLAP)
        if seat in show.verdict.doubts:
            return MoveTag("unsure", text("match.unsure.label"), faded)
        move = show.move_of(seat, moment.now)
        if move is None or (move == PASS and moment.state.players[seat].life == "out"):
            return None
        targets = () if self.places.versus else tuple(self.lineup.characters[seat] for seat in move.targets)
        return MoveTag(rules.look(move.skill), option_name(move.skill, rules), faded, targets)

    def _draw_words(self, canvas: Canvas, moment: Moment) -> None:
        show, turn, room = moment.show, moment.turn, self.places.caption
        told = show and moment.is_news(Beat.MOVE) and moment.now >= show.told_at
        lines = show.lines(self.places.caption_lines) if show and told else [moment.words]
        if any(lines):
            paint = partial(draw_caption, room=room, lines=lines, line_height=LINE_HEIGHT)
            self.sheets.draw(canvas, room.inset(-2), lines, paint)
        if moment.headline:
            self.sheets.draw(
                canvas, HEADLINE, moment.headline, partial(_draw_headline, words=moment.headline)
            )
        counting = turn is not None and turn.kind in (BarKind.COUNT_IN, BarKind.REST)
        beat = turn.bar.beat_at(moment.now) if turn else None
        cells = partial(draw_beat_cells, box=BEAT, lit=lit_cell(beat), counting=counting)
        self.sheets.draw(canvas, BEAT.inset(-2, -6), (lit_cell(beat), counting), cells)
        draw_beat_ball(canvas, BEAT, beat)


def _throb(canvas: Canvas, moment: Moment) -> float:
    return moment.turn.bar.beat_at(moment.now) if moment.turn and canvas.flashes else AT_REST


def _spanning(left: Box, right: Box) -> Box:
    return Box(left.x, left.y, right.right - left.x, left.height)


def _draw_frame(canvas: Canvas, box: Box, width: float, colour: Colour) -> None:
    if width >= 1:
        for cut in (box.cut_top, box.cut_bottom, box.cut_left, box.cut_right):
            canvas.fill(cut(width)[0], colour)


def _draw_headline(canvas: Canvas, words: str) -> None:
    box = Box.around(
        HEADLINE.centre, min(HEADLINE.width, canvas.text_width(words, SMALL) + 32), HEADLINE.height - 2
    )
    draw_slab(canvas, box, INK)
    canvas.text(words, box.inset(12, 0), SMALL, MUTED, align="centre", elide=True)
