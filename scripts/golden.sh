#!/usr/bin/env bash
# Prints the golden links: outcome, digest and link, one run a line. Usage: golden.sh RUINSEED_BINARY
set -euo pipefail
ruinseed=$1

record() {
  "$ruinseed" play "$@" | awk '{ value[$1] = $2 } END { print value["outcome"], value["digest"], value["link"] }'
}

for archetype in cistern clockwork mine mirrors tomb; do
  record --mode ruin --archetype "$archetype" --seed abc --bot expert
  record --mode ruin --archetype "$archetype" --seed 9007199254740993 --tier 3 --bot novice
done
for region in starter_plains dark_forest iron_fortress dragon_valley; do
  record --mode field --region "$region" --seed 검은숲 --bot learner
done
for seed in 0 1 18446744073709551615; do
  record --mode ruin --seed "$seed" --bot random
  record --mode field --seed "$seed" --bot random
done
for stage in 1 2 3 4 5 6; do
  record --mode stage --stage "$stage" --attempt 2 --seed abc --bot learner
done
for plan in none hamlet all; do
  record --mode raid --seed abc --bot learner --modules "$plan"
done
record --mode raid --map map02 --tier 3 --seed abc --bot expert
record --mode raid --seed 1 --bot random
record --seed BCD-FGH-JKL --bot expert
record --seed 7 --bot novice

edited=$(mktemp -d)
trap 'rm -r "$edited"' EXIT
sed 's/^slime,50,/slime,500,/' data/monsters.csv >"$edited/monsters.csv"
record --mode field --seed abc --bot learner --data "$edited"
