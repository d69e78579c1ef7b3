# shellcheck shell=bash
# Starts the test again in a network of its own, with an X server. Its one cable leads nowhere: broadcasts and WebRTC
# need more than loopback.
if [[ -z ${TURNCOAT_ISOLATED:-} ]]; then
    TURNCOAT_ISOLATED=1 exec unshare --net --map-root-user \
        xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24 -noreset' bash "$0" "$@"
fi
ip link set lo up
ip link add cable type veth peer name far-end
ip address add 192.168.77.2/24 dev cable
# An IPv6 address would arrive a second or two late, and Chromium drops its requests when the network changes.
for end in cable far-end; do
    ip link set "$end" addrgenmode none
    ip link set "$end" up
done
ip route add default dev cable
