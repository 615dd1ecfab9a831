#!/usr/bin/env bash
# Runs a command that installs omasm into the current folder, which is a new one outside the
# checkout. Then uses the installation as a newcomer would, with nothing else of omasm's in reach.
set -euxo pipefail
inputs=$(dirname "$0")
wine=$inputs/../../../tools/wine
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/first"
(cd "$scratch/first" && "$@")

# The tree can be moved, even to a name with a space.
prefix="$scratch/my tools"
mv "$(dirname "$(find "$scratch/first" -path '*/bin/omasm' -printf %h)")" "$prefix"
cd "$scratch"
PATH=$prefix/bin:$prefix/lib/omasm/bin:/usr/bin:/bin

[[ $(file "$prefix/bin/omasm") == *'statically linked'* ]]
[[ $(ls "$prefix/bin") == $'omasm\nomasm-lsp' ]]
request='{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}'
[[ $(printf 'Content-Length: %d\r\n\r\n%s' ${#request} "$request" | omasm-lsp) == *hoverProvider* ]]
for name in ml ml.exe; do [[ $($name 2>&1) == *'Assembler Version'* ]]; done
for name in ml64 ml64.exe; do [[ $($name 2>&1) == *'(x64)'* ]]; done
for notice in LLVM CLI11 GCC-runtime glibc zlib zstd; do
  grep -qi copyright "$prefix/share/doc/omasm/notices/$notice.txt"
done

# The manual page has each line of the help's table, and troff has nothing to say about it.
MANWIDTH=200 LC_ALL=C man --warnings omasm 2>warnings | tr -s ' \n' ' ' >manual
[[ ! -s warnings ]]
omasm --help | sed -n 's/^  //p' | tr -s ' ' >options
[[ $(wc -l <options) -gt 40 ]]
while read -r option; do grep -qF -- "$option" manual; done <options

omasm "$prefix/share/omasm/samples/shapes/shapes.asm" /link kernel32.lib
"$wine" shapes.exe | grep -w 13

cp -r "$inputs/project" project
for variant in X86:Ninja 'AMD64:Unix Makefiles'; do
  processor=${variant%:*}
  echo 'VALUE EQU 41' >project/answer.inc
  cmake -S project -B "$processor" -G "${variant#*:}" -DCMAKE_SYSTEM_PROCESSOR="$processor" \
    -DCMAKE_BUILD_TYPE=Debug --toolchain "$prefix/share/omasm/toolchain.cmake"
  cmake --build "$processor"
  echo 'VALUE EQU 42' >project/answer.inc
  cmake --build "$processor"
  status=0
  "$wine" "$processor/program.exe" || status=$?
  [[ $status == 43 && -f $processor/program.pdb ]]
done
file X86/program.exe | grep 80386
file AMD64/program.exe | grep x86-64
