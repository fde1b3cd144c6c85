/* The installed game, moved to a home with Hangul and a space in its path; and ./run. */
#include "nb-config.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

/* Each test works in a folder of its own, which is also its home. */
static void enter_home(void)
{
    g_autofree char *home = g_build_filename(scratch(), "우리 집", NULL);

    g_assert_no_errno(g_mkdir_with_parents(home, 0700));
    g_assert_no_errno(g_chdir(home));
}

static Run run_in_home(const char *script)
{
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *home = g_strconcat("HOME=", folder, NULL);

    return run_program(WORDS("sh", "-ec", script),
                       WORDS(home, "SOURCE=" TEST_SOURCE_ROOT, "BUILD=" TEST_BUILD_ROOT), "", -1);
}

static void assert_prints(const char *script, const char *expected)
{
    g_auto(Run) run = run_in_home(script);

    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpstr(run.out, ==, expected);
    g_assert_cmpint(run.status, ==, 0);
}

static void assert_stops(const char *script, int status, const char *message)
{
    g_auto(Run) run = run_in_home(script);

    assert_contains(run.err, message);
    g_assert_cmpint(run.status, ==, status);
}

static void install(void)
{
    enter_home();
    assert_prints("\"$SOURCE/tests/data/install.sh\" \"$BUILD\" \"$HOME/.local\"", "");
}

static void test_installed_files(void)
{
    install();
    assert_prints("cd .local; find bin share -type f | sort",
                  "bin/number-baseball\n"
                  "bin/number-baseball-cli\n"
                  "share/applications/" NB_APP_ID ".desktop\n"
                  "share/glib-2.0/schemas/gschemas.compiled\n"
                  "share/glib-2.0/schemas/" NB_APP_ID ".gschema.xml\n"
                  "share/icons/hicolor/scalable/apps/" NB_APP_ID ".svg\n"
                  "share/icons/hicolor/symbolic/apps/" NB_APP_ID "-symbolic.svg\n"
                  "share/locale/ko/LC_MESSAGES/number-baseball.mo\n"
                  "share/man/man6/number-baseball-cli.6\n"
                  "share/man/man6/number-baseball.6\n"
                  "share/metainfo/" NB_APP_ID ".metainfo.xml\n");
    assert_prints(".local/bin/number-baseball-cli classic", "숫자를 입력해주세요 : ");
    assert_prints("ln -s .local/bin/number-baseball-cli 야구; ./야구 classic",
                  "숫자를 입력해주세요 : ");
    assert_stops(".local/bin/number-baseball --digits 7", 2, "자릿수는");
}

static void test_uninstall_leaves_the_players_data(void)
{
    install();
    assert_prints("mkdir .local/share/number-baseball; touch .local/share/number-baseball/games;"
                  "\"$SOURCE/run\" uninstall 2>/dev/null; find .local -type f",
                  ".local/share/number-baseball/games\n");
}

/* A checkout that needs @packages, on a system with only the tools that ./run itself calls.
 * meson and ninja do nothing there: the programs are the ones that are built already. */
static void make_checkout(const char *packages)
{
    g_autofree char *script =
        g_strdup_printf("mkdir -p tools data build-play/src/gui build-play/src/terminal;"
                        "cp \"$SOURCE/run\" .; printf '%s' >data/packages.txt;"
                        "ln -s \"$BUILD/src/gui/number-baseball\" build-play/src/gui;"
                        "ln -s \"$BUILD/src/terminal/number-baseball-cli\" build-play/src/terminal;"
                        "ln -s /bin/true tools/meson; ln -s /bin/true tools/ninja;"
                        "for tool in cat dirname env grep realpath sort xargs echo; do"
                        "    ln -s /bin/$tool tools; "
                        "done",
                        packages);

    enter_home();
    assert_prints(script, "");
}

static void add_tool(const char *name, const char *body)
{
    g_autofree char *path = g_build_filename("tools", name, NULL);
    g_autofree char *script = g_strconcat("#!/bin/sh\n", body, "\n", NULL);

    g_assert_true(g_file_set_contents_full(path, script, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
}

static void test_run_names_what_is_missing(void)
{
    make_checkout("here command cat\\nabsent command absent\\nhangul font ko\\n");
    assert_stops("PATH=$HOME/tools ./run", 1, "다시 실행해주세요: absent hangul\n");
    assert_stops("PATH=$HOME/tools LANG=fr_FR ./run", 1, "run this again: absent hangul\n");
}

static void test_run_installs_what_is_missing(void)
{
    make_checkout("here command cat\\nabsent command absent\\n");
    add_tool("id", "echo 1000");
    add_tool("apt-get", "exit 1");
    add_tool("sudo", "echo sudo \"$@\"");
    assert_stops("PATH=$HOME/tools ./run --version", 0,
                 "설치합니다: absent\nsudo apt-get update -qq\nsudo env DEBIAN_FRONTEND="
                 "noninteractive apt-get install -y -q --no-install-recommends absent\n");
}

static void assert_too_old(const char *line)
{
    assert_stops("PATH=$HOME/tools ./run", 1, line);
    assert_stops("PATH=$HOME/tools ./run", 1, "Ubuntu 24.04, Linux Mint 22, Fedora 38 또는");
    assert_stops("PATH=$HOME/tools LANG=en_GB ./run", 1, "too old to build the game");
    g_assert_false(g_file_test("installed", G_FILE_TEST_EXISTS));
}

/* As on Ubuntu 22.04: before apt has lists, with them, and with the old GTK installed. */
static void test_run_checks_versions_first(void)
{
    make_checkout("libgtk-4-dev library gtk4 4.8\\n");
    add_tool("id", "echo 0");
    add_tool("apt-get",
             "case $1 in update) echo 4.6.9+ds-0ubuntu0.22.04.2 >lists ;; *) : >installed ;; esac");
    add_tool("apt-cache", "echo \"  Candidate: $(cat lists)\"");
    assert_too_old("\n  gtk4 4.6.9 < 4.8\n");
    add_tool("pkg-config", "[ $1 = --exists ] || echo 4.6.2");
    assert_too_old("\n  gtk4 4.6.2 < 4.8\n");
    add_tool("pkg-config", "[ $1 = --exists ] || echo 4.14.5");
    assert_prints("PATH=$HOME/tools ./run --version", "number-baseball " NB_VERSION "\n");
}

static void test_run_without_a_display(void)
{
    make_checkout("");
    assert_stops("PATH=$HOME/tools ./run --digits 4", 1, "화면이 없습니다. 터미널에서");
    assert_stops("PATH=$HOME/tools ./run --digits 7", 2, "--digits '7'");
    assert_stops("PATH=$HOME/tools ./run uninstall now", 2, "./run install");
    assert_prints("PATH=$HOME/tools ./run --version", "number-baseball " NB_VERSION "\n");
    assert_prints("echo 123 | PATH=$HOME/tools ./run cli classic --secret '1 2 4'",
                  "숫자를 입력해주세요 : 2스트라이크\n숫자를 입력해주세요 : ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/install/files", test_installed_files);
    g_test_add_func("/install/uninstall", test_uninstall_leaves_the_players_data);
    g_test_add_func("/run/names-what-is-missing", test_run_names_what_is_missing);
    g_test_add_func("/run/installs-what-is-missing", test_run_installs_what_is_missing);
    g_test_add_func("/run/checks-versions-first", test_run_checks_versions_first);
    g_test_add_func("/run/without-a-display", test_run_without_a_display);
    return g_test_run();
}
