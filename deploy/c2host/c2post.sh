# Fails the host run unless c2aux2.sh has scored the turn. c2host sources this after the host
# program, with the game directory and this tool's folder as arguments, and logs what it prints.
if [ "${game_settings_hostHasRun:-}" = 1 ]; then
  echo 'turnlog: the host program was not run, so there is no turn to score'
else
  [ -f "$2/turnlog.output" ] || /bin/sh "$2/c2aux2.sh" "$1" "$2" not-run
  cat "$2/turnlog.output"
  if [ ! -f "$2/turnlog.scored" ]; then
    echo 'turnlog: the turn was not scored, so the host run fails'
    cat "$2/turnlog.output" >&2
    exit 1
  fi
fi
