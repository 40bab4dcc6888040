#!/bin/sh
# Scores a turn under c2host, which runs this as: /bin/sh TOOL/c2aux2.sh game/data TOOL
# docs/c2host.md says how to install it.
set -eu

[ $# -eq 2 ] || { echo 'turnlog: usage: sh c2aux2.sh GAMEDIR TOOLDIR' >&2; exit 2; }
game=$1
conf=$2/turnlog.conf

# PHost may ignore an add-on's exit status, so c2post.sh looks at these two files.
scored=$2/turnlog.scored
output=$2/turnlog.output
rm -f "$scored"

fail() {
  printf 'turnlog: %s\n' "$*" | tee "$output" >&2
  exit 2
}

# The lines of a text file, however an editor has saved it.
lines() {
  marks=$(printf '\357\273\277|\377\376|\376\377')
  LC_ALL=C tr -d '\000\032' <"$1" | LC_ALL=C tr '\r' '\n' | LC_ALL=C sed -E "1s/^($marks)//"
}

# The last value that a file of NAME=value lines gives a name. The file is read, never run.
setting() {
  lines "$1" | LC_ALL=C sed -n -E "s/^[[:blank:]]*(export[[:blank:]]+)?$2[[:blank:]]*=[[:blank:]]*//p" |
    LC_ALL=C sed -E -e 's/^"([^"]*)".*/\1/;t' -e "s/^'([^']*)'.*/\\1/;t" \
      -e 's/(^|[[:blank:]])#.*//' -e 's/[[:blank:]]+$//' | tail -n 1
}

[ -r "$conf" ] || fail "$conf: missing; it should name TURNLOG, and JOURNALS or SERVER"
launcher=$(setting "$conf" TURNLOG)
journals=$(setting "$conf" JOURNALS)
server=$(setting "$conf" SERVER)
token_file=$(setting "$conf" TOKEN_FILE)
quirks=$(setting "$conf" QUIRKS)
key=$(setting "$conf" KEY)
java_home=$(setting "$conf" JAVA_HOME)

[ -n "$launcher" ] || fail "$conf: TURNLOG is not set; it should name turnlog's launcher"
[ -x "$(command -v "$launcher")" ] || fail "$conf: TURNLOG names $launcher, which cannot be run"
[ -z "$java_home" ] || export JAVA_HOME="$java_home"

# Files that the game lacks are in the host program's folder.
host_ini=$(dirname "$game")/c2host.ini
root=
[ ! -r "$host_ini" ] || root=$(setting "$host_ini" game_host_path)
[ -d "$root" ] || root=.
set -- host -i --auto-rehost "$game" "$root"

# Nobody can add a flag to a run of c2host, so a file among the game's stands for this one.
adopt=$game/turnlog.adopt
[ ! -e "$adopt" ] || set -- "$@" --adopt

case $quirks in
  [Yy]*) set -- "$@" --quirks ;;
  [Nn]* | '') ;;
  *) fail "$conf: QUIRKS must be yes or no, not $quirks" ;;
esac

require_lasting() {
  case $2/ in
    "$(pwd -L)"/* | "$(pwd -P)"/* | [!/]*)
      fail "$conf: $1 must be an absolute path outside the work folder, which c2host empties" ;;
  esac
}

if [ -n "$key" ]; then
  require_lasting KEY "$key"
  set -- "$@" --key "$key"
fi

if [ -n "$journals" ] && [ -z "$server" ]; then
  require_lasting JOURNALS "$journals"
  set -- "$@" --journals "$journals"
elif [ -n "$server" ] && [ -z "$journals" ]; then
  [ -n "$token_file" ] || fail "$conf: SERVER needs TOKEN_FILE, a file that holds the host's token"
  if [ ! -f "$token_file" ] || [ ! -r "$token_file" ]; then
    fail "$conf: TOKEN_FILE names $token_file, which cannot be read"
  fi
  TURNLOG_TOKEN=$(lines "$token_file" | tr -d '[:space:]')
  export TURNLOG_TOKEN
  set -- "$@" --server "$server"
else
  fail "$conf: set either JOURNALS, or SERVER and TOKEN_FILE"
fi

status=0
"$launcher" "$@" >"$output" 2>&1 || status=$?
if [ $status -ne 0 ]; then
  cat "$output" >&2
  exit $status
fi
rm -f "$adopt"
: >"$scored"
cat "$output"
