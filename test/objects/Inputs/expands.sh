#!/bin/sh
# Assembles SOURCE to OBJECT, and checks that its /EP output, which has no built-in include left,
# gives the same object. The folder of this script is on the include path.
#
#   expands.sh SOURCE OBJECT [options]
set -eu
source=$1 object=$2 inputs=$(dirname "$0")
shift 2
omasm /nologo /c "/I$inputs" "$@" "/Fo$object" "$source"
omasm /nologo /EP "/I$inputs" "$@" "$source" >"$object.asm"
not grep -qi '^ *include ' "$object.asm"
omasm /nologo /c "$@" "/Fo$object.plain" "$object.asm"
withoutTables='/^Contents/ { isTable = /\.(rela|symtab|strtab)/ } !isTable'
case " $* " in
  *' -elf64 '*) dump() { llvm-objdump -rs - <"$1" | awk "$withoutTables"; } ;;
  *) dump() { /usr/bin/python3 "$inputs/../../harness/coffdump.py" "$1"; } ;;
esac
dump "$object" >"$object.dump"
dump "$object.plain" | diff "$object.dump" -
