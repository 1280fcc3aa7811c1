#!/usr/bin/env bash
# Builds the manual's Rust example in a project of its own, with the last commit as a git dependency, and checks
# that it prints what its comment says.
set -euo pipefail
repository=$PWD
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

example() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p;}" docs/package.md; }

mkdir "$project/src"
printf '[package]\nname = "dependent"\nedition = "2024"\n' >"$project/Cargo.toml"
example toml | sed "s|URL-OF-THIS-REPOSITORY|file://$repository|" >>"$project/Cargo.toml"
example rust >"$project/src/main.rs"
# The same versions and target folder save building every dependency again.
cp Cargo.lock "$project"
promised=$(sed -n 's|.*println!.*// ||p' "$project/src/main.rs")
printed=$(cd "$project" && cargo run --quiet --target-dir "$repository/target")
diff <(echo "${promised:?}") <(echo "$printed")
