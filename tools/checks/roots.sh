# Sourced, as root, by the scripts that try the game in bare Debian roots. It starts the script again in a namespace of
# its own, so that the roots' mounts go with it.
# shellcheck shell=bash

install_missing debootstrap
[[ ${IN_NAMESPACE:-} ]] || IN_NAMESPACE=1 exec unshare --mount "$script" "$@"
screen=(SDL_VIDEODRIVER=dummy)

# inside ROOT USER COMMAND
inside() {
    chroot --userspec "$2:$2" "$1" env -i HOME="/home/$2" PATH=/opt/longwatch/bin:/usr/sbin:/usr/bin:/sbin:/bin \
        ${CXX:+"CXX=$CXX"} "${screen[@]}" SDL_AUDIODRIVER=dummy bash -euo pipefail -c "$3"
}

# play_a_campaign ROOT USER GAME COMMAND-LINE: through a dogfight and a battle in the one, and to its end in the other.
play_a_campaign() {
    inside "$1" "$2" "mkdir -p ~; cd; rm -rf .local/share/longwatch .config/longwatch
        for script in /campaign/*.txt; do $3 --script \$script 2>&1 | tee -a errors; done
        [[ \$(grep -cvE '^(\[[0-9/]+\] |ninja: )' errors) == 0 ]]
        $4 sim --load '.local/share/longwatch/On the ground.lwsave' --commander standard |
            grep -E '^outcome +(won|lost)$'"
}

# make_root SUITE ROOT: with the user newcomer, and the scripts of a campaign.
make_root() {
    mkdir -p "$2"
    debootstrap --variant=minbase "$1" "$2" >"$2.log"
    # However this machine reaches its packages, the roots do the same.
    cp /etc/hosts /etc/resolv.conf "$2/etc"
    apt-config dump | grep '^Acquire::' | grep -v IndexTargets >"$2/etc/apt/apt.conf.d/90host"
    cp -r tests/ui/scripts/campaign "$2"
    inside "$2" root 'useradd --create-home newcomer'
}

# install_in ROOT PACKAGE...
install_in() {
    inside "$1" root "apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends ${*:2} >/dev/null"
}
