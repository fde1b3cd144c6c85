# Reports each #include under src/ that runs against the arrows between the layers.
BEGIN {
    below["core"] = ""
    below["platform"] = "core"
    below["solver"] = "core"
    below["store"] = "core"
    below["reasoning"] = "core"
    below["modes"] = "core reasoning solver"
    below["play"] = "core reasoning solver store modes"
    below["server"] = ""
    below["room"] = "core reasoning platform solver store modes server"
    below["terminal"] = "core reasoning platform solver store modes room"
    below["gui"] = "core reasoning platform solver store modes play room"
}

function report(message) {
    print FILENAME ":" FNR ": " message
    failed = 1
}

FNR == 1 {
    layer = FILENAME
    sub(/^(.*\/)?src\//, "", layer)
    sub(/\/.*/, "", layer)
    if (!(layer in below)) report("the layer " layer " has no arrows in layers.awk")
}

/^ *# *include *".*\// {
    target = $0
    sub(/^[^"]*"/, "", target)
    sub(/\/.*/, "", target)
    if (target != layer && !index(" " below[layer] " ", " " target " "))
        report(layer " may not include " target)
}

/^ *# *include *<(adwaita|gtk\/|gdk\/|gsk\/)/ && layer != "gui" {
    report("GTK belongs in gui")
}

/^ *# *include *<(sys\/|linux\/|unistd|fcntl|termios|pthread|dirent|poll|glib-unix|gio\/gunix)/ &&
layer != "platform" {
    report("POSIX belongs in platform")
}

/^ *# *include *<(windows|io)\.h/ && FILENAME !~ /src\/platform\/windows\// {
    report("Windows belongs in platform/windows")
}

layer == "gui" && /^ *# *include *".*-private\.h"/ {
    report("the window may not look inside a game")
}

FILENAME ~ /src\/gui\/[^\/]*\// && /^ *# *include *"gui\/nb-window\.h"/ {
    report("no folder of gui may include the window")
}

FILENAME ~ /src\/gui\/(widgets|a11y|workarounds)\// && /^ *# *include *"gui\// &&
!/"gui\/(widgets|a11y|workarounds)\// {
    report("widgets, a11y and workarounds may include only each other")
}

END { exit failed }
