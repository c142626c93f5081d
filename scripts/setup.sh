# shellcheck shell=bash
# Sourced by ./legwork and scripts/with-tools. Keep to bash 3.2, which is what macOS has.

oldest_node=24
oldest_node_to_install=20
setup_state=node_modules/.legwork

# Installs the workspace at $1 unless that is done, and sets chosen_node to a Node that can run it.
set_up() {
  is_installed "$1" || (cd "$1" && install_once) </dev/null >&2 || exit 1
  # shellcheck disable=SC2034 # Read by the script that sources this one.
  if is_node_at_least "$oldest_node" node; then chosen_node=node; else chosen_node=$1/node_modules/node/bin/node; fi
}

# A copy of the lockfile, made as the last step of an install, says what is installed.
is_installed() {
  [[ -x $1/node_modules/node/bin/node ]] && cmp -s "$1/pnpm-lock.yaml" "$1/$setup_state/installed.yaml"
}

is_node_at_least() {
  [[ $("$2" --version 2>/dev/null </dev/null) =~ ^v([0-9]+) ]] && ((BASH_REMATCH[1] >= $1))
}

install_once() {
  { mkdir -p "$setup_state" && : >>"$setup_state/lock"; } 2>/dev/null ||
    give_up "Can't install into $PWD/node_modules. Use a clone that you can write to."
  # The kernel frees this lock when the last process that holds it ends, so a killed install leaves none behind.
  exec 9>>"$setup_state/lock"
  if ! lock_descriptor_9 now; then
    echo "legwork: Waiting for another install to finish."
    lock_descriptor_9 wait || give_up "Can't lock $PWD/$setup_state/lock. Install flock (util-linux) or perl."
  fi
  is_installed . || install_packages
}

lock_descriptor_9() {
  if command -v flock >/dev/null; then
    if [[ $1 == now ]]; then flock -n 9; else flock 9; fi
  else
    perl -MFcntl=:flock -e 'exit !flock(STDOUT, LOCK_EX | ($ARGV[0] eq "now" ? LOCK_NB : 0))' "$1" >&9
  fi
}

install_packages() {
  local log=$PWD/$setup_state/install.log
  # pnpm can take a half-built package for a whole one, so what a killed install left can't be built on.
  if [[ -e $setup_state/unfinished ]]; then
    find node_modules -mindepth 1 -maxdepth 1 ! -name .legwork -exec rm -rf {} +
  fi
  if ! command -v npm >/dev/null || ! is_node_at_least "$oldest_node_to_install" node; then
    give_up "Node $oldest_node_to_install or later and npm are needed. Get them from https://nodejs.org."
  fi

  echo "legwork: Installing dependencies. This happens on first use and when pnpm-lock.yaml changes."
  rm -f "$setup_state/installed.yaml"
  cp pnpm-lock.yaml "$setup_state/unfinished" || give_up "Can't copy pnpm-lock.yaml. Restore it from git."
  local status=0
  run_pnpm_install >"$log" 2>&1 || status=$?
  if ((status != 0)); then
    # Above 128 it was killed. A plain failure, such as no network, spoils nothing.
    ((status > 128)) || rm -f "$setup_state/unfinished"
    tail -n 12 "$log"
    give_up "The install failed. Check the network and npm's registry setting, then run this again. Full log: $log"
  fi
  is_node_at_least "$oldest_node" node_modules/node/bin/node ||
    give_up "The install left no working Node $oldest_node. Let install scripts run (ignore-scripts), then run this again."
  mv "$setup_state/unfinished" "$setup_state/installed.yaml"
}

run_pnpm_install() {
  local pnpm=node_modules/.bin/pnpm version
  local borrowed=$PWD/$setup_state/pnpm
  version=$(node -p 'require("./package.json").packageManager.split(/[@+]/)[1]') || return
  # The tools are devDependencies, which a production setting would leave out. CI stops pnpm from asking questions.
  unset NODE_ENV
  export CI=true
  # pnpm drops optional native packages that don't suit the Node it finds, which isn't the one that will run them.
  pnpm_config_node_version=$(node -p 'require("./package.json").dependencies.node') || return
  export pnpm_config_node_version
  if [[ $("$pnpm" --version 2>/dev/null) != "$version" ]]; then
    # Not npx: its cache is shared with other projects, and stays broken after a kill.
    rm -rf "$borrowed"
    npm install --prefix "$borrowed" --no-save --no-audit --no-fund "pnpm@$version" || return
    pnpm=$borrowed/node_modules/.bin/pnpm
  fi
  "$pnpm" install --frozen-lockfile || return
  rm -rf "$borrowed"
}

give_up() {
  echo "legwork: $1" >&2
  exit 1
}
