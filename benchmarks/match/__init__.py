"""A two-player match on the real screen: how soon results show, how evenly it draws, its beat and memory."""
