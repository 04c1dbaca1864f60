#!/bin/sh
# Drives the REPL through a pair of pipes: submits jobs until the pool rejects one.
set -eu

pipes=$(mktemp -d)
trap 'rm -r "$pipes"' EXIT
mkfifo "$pipes/in" "$pipes/out"
"$(dirname "$0")/../bin/nextup" repl --format json <"$pipes/in" >"$pipes/out" &
exec 3>"$pipes/in" 4<"$pipes/out"

# Each request line gets exactly one response line.
send_line() {
  echo "$1" >&3
  read -r response <&4
}

send_line 'a pool with 3 workers and 2 waiting places'
job_count=0
while send_line "submit job$job_count"; do
  case $response in *'"accepted":true'*) job_count=$((job_count + 1)) ;; *) break ;; esac
done
echo "the pool accepted $job_count jobs before it was full"

exec 3>&-
wait $!
