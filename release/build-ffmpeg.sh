#!/bin/sh
# Builds the ffmpeg.exe of the Windows zip, in the current folder: sh build-ffmpeg.sh SOURCES
# SOURCES is the folder with FFmpeg's and x264's archives.
# It needs Debian's gcc, make, gcc-mingw-w64-x86-64-win32, nasm and pkg-config.
set -eu
sources=$1
prefix=$PWD/prefix
host=x86_64-w64-mingw32
mkdir -p x264 ffmpeg
tar -xf "$sources"/x264_* -C x264 --strip-components 1
tar -xf "$sources"/ffmpeg_* -C ffmpeg --strip-components 1

cd x264
./configure --prefix="$prefix" --host=$host --cross-prefix=$host- --enable-static --disable-cli \
    --disable-opencl --bit-depth=8 --chroma-format=420
make -j"$(nproc)" install

# Only what the game asks of it: writing an MP4, and finding how long a video's sound is.
cd ../ffmpeg
PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig ./configure --arch=x86_64 --target-os=mingw32 --cross-prefix=$host- \
    --pkg-config=pkg-config --extra-ldflags=-static --disable-autodetect --enable-w32threads --disable-debug \
    --disable-doc --disable-network --disable-ffprobe --disable-avdevice --disable-everything \
    --enable-small --enable-gpl --enable-libx264 \
    --enable-protocol=file,pipe,fd \
    --enable-demuxer=rawvideo,pcm_f32le,mov,matroska,avi,flv,mpegts,asf \
    --enable-parser=aac,opus,vorbis,mpegaudio \
    --enable-decoder=rawvideo,pcm_f32le,aac \
    --enable-filter=scale,aresample,volume,loudnorm,alimiter \
    --enable-encoder=libx264,aac \
    --enable-muxer=mp4,null
make -j"$(nproc)" ffmpeg.exe
cp ffmpeg.exe ..
