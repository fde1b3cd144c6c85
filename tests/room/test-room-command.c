/* number-baseball-cli room, as a script uses it. */
#include "room/client.h"
#include "room/host-process.h"
#include "support/programs.h"

#define LOOPBACK "--address 127.0.0.1 --port 0 "

static void test_script(void)
{
    HostProcess host = host_process_start(LOOPBACK "--lang en --secret 135,589");
    const Client first = client_join(host.url, host.pin, 12);
    const Client second = client_join(host.url, host.pin, 3);
    g_autofree char *output = NULL;

    g_assert_null(strchr(host.url, '#'));
    g_assert_true(g_regex_match_simple("^[0-9]{6}$", host.pin, 0, 0));
    host_process_tell(&host, "\xef\xbb\xbf Race\r");
    client_throw(&first, "135");
    client_throw(&second, "123");
    host_process_tell(&host, "\nend\nresults");
    output = host_process_finish(&host);
    assert_contains(output,
                    "To practise\r\n"
                    "1,Home Run Derby,,3,0,3,Rabbit,Not finished,1,0,,5 8 9,1 2 3 (0B 0S),,\r\n"
                    "1,Home Run Derby,,3,0,12,Fox,Won,1,3,1,1 3 5,1 3 5 (0B 3S),,\r\n");
    g_assert_null(client_connect(first.url));
}

static void assert_refusal(const Client *guest, const char *languages, const char *expected)
{
    g_autofree char *headers =
        g_strdup_printf("Authorization: Bearer %s\r\n%s", guest->token, languages);
    g_auto(Reply) reply =
        client_ask(guest->url, "POST /throw", headers, "{\"inning\": 1, \"guess\": \"12\"}");

    assert_contains(reply_get_text(&reply, "message"), expected);
}

/* Each guest has their browser's language, and the host keeps their own. */
static void check_languages(const char *arguments, const char *own, const char *heading)
{
    HostProcess host = host_process_start(arguments);
    const Client guest = client_join(host.url, host.pin, 12);
    g_autofree char *output = NULL;

    host_process_tell(&host, "race");
    status_of(client_await(&guest, "stage", "throwing"));
    for (guint i = 0; i < 2; i++) {
        assert_refusal(&guest, "Accept-Language: ko-KR,ko;q=0.9,en;q=0.8\r\n", "3자리 숫자를");
        assert_refusal(&guest, "", own);
        assert_refusal(&guest, "Accept-Language: en-US,ko;q=0.5\r\n", "not a valid");
        assert_refusal(&guest, "Accept-Language: vi, ko;q=0.5\r\n", "3자리 숫자를");
        assert_refusal(&guest, "Accept-Language: de\r\n", "not a valid");
    }
    host_process_tell(&host, "results");
    output = host_process_finish(&host);
    assert_contains(output, heading);
}

static void test_languages(void)
{
    check_languages(LOOPBACK "--lang en", "not a valid", "Attempts");
    check_languages(LOOPBACK "--lang ko", "3자리 숫자를", "시도 횟수");
}

static void test_bad_options(void)
{
    static const char *const options[] = {"--address 0.0.0.0", "--address 203.0.113.7",
                                          "--address ::1",     "--address localhost",
                                          "--port 65536",      "--port -1"};

    for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autofree char *arguments = g_strconcat("room ", options[i], NULL);
        g_auto(Run) run = run_cli(arguments, "");

        g_assert_cmpint(run.status, ==, 2);
        assert_contains(run.err, strchr(options[i], ' ') + 1);
        g_assert_cmpstr(run.out, ==, "");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-command/script", test_script);
    g_test_add_func("/room-command/languages", test_languages);
    g_test_add_func("/room-command/bad-options", test_bad_options);
    return g_test_run();
}
