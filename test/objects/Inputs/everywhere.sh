#!/bin/sh
# Builds and runs a program for 32-bit Windows, 64-bit Windows and Linux. Each must exit with 0 and
# print the same, which is passed on. expands.sh checks the /EP text of each module.
#
#   everywhere.sh STEM SOURCE... [-option...]
set -eu
stem=$(realpath "$1") inputs=$(dirname "$0") sources='' options=''
shift
for word; do
  case $word in
    -*) options="$options $word" ;;
    *) sources="$sources $word" ;;
  esac
done

# Sets `objects`.
assemble() {
  objects='' count=0
  for source in $sources; do
    count=$((count + 1))
    objects="$objects $stem.$1.$count.o"
    sh "$inputs/expands.sh" "$source" "$stem.$1.$count.o" /quiet $2 $options
  done
}
runOnWindows() {
  lld-link /nologo /subsystem:console /nodefaultlib /safeseh:no $objects "/out:$stem.$1.exe" \
    "/usr/$2-w64-mingw32/lib/libkernel32.a" ${3-}
  "$inputs/../../../tools/wine" "$stem.$1.exe" >"$stem.$1.crlf" || fail "$1" "$stem.$1.crlf"
  tr -d '\r' <"$stem.$1.crlf" >"$stem.$1.out"
}
fail() {
  echo "$1 exits with $?" >&2
  cat "$2" >&2
  exit 1
}

assemble win32 ''
runOnWindows win32 i686
assemble win64 -m64
runOnWindows win64 x86_64 /entry:main
assemble linux -elf64
cc -pie -Wl,-z,text -Wl,--fatal-warnings $objects -o "$stem.linux"
"$stem.linux" >"$stem.linux.out" || fail linux "$stem.linux.out"
diff "$stem.win32.out" "$stem.win64.out" >&2
diff "$stem.win32.out" "$stem.linux.out" >&2
cat "$stem.linux.out"
