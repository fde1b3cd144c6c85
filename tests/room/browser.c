#include "room/browser.h"

#include "room/client.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#define STARTED "started successfully on port "
#define ELEMENT "value/element-6066-11e4-a52e-4f735466cecf"

/* Over a pipe, the browser ends when its driver does. */
#define CAPABILITIES                                                                               \
    "{\"capabilities\": {\"alwaysMatch\": {\"goog:loggingPrefs\": {\"browser\": \"WARNING\"}, "    \
    "\"goog:chromeOptions\": {\"args\": [\"--headless\", \"--disable-gpu\", \"--disable-quic\", "  \
    "\"--no-first-run\", \"--disable-background-networking\", \"--disable-component-update\", "    \
    "\"--disable-sync\", \"--disable-dev-shm-usage\", \"--remote-debugging-pipe\", "               \
    "\"--user-data-dir=%s/profile\"%s]}}}}"

static const GTimeSpan patience = 30 * G_TIME_SPAN_SECOND;

struct Browser {
    GSubprocess *driver;
    char *home;
    char *url; /* the driver's */
    char *session;
};

/* As a string of JSON, and so of JavaScript. */
static char *quote(const char *text)
{
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), text);

    return json_to_string(node, FALSE);
}

static Reply ask(const Browser *self, const char *request, const char *body)
{
    const Reply reply = client_ask(self->url, request, NULL, body);

    if (reply.status != 200) {
        g_error("%s %s: %s", request, body, reply.text);
    }
    return reply;
}

G_GNUC_PRINTF(3, 4)
static Reply post(const Browser *self, const char *path, const char *format, ...)
{
    g_autofree char *request = g_strdup_printf("POST /session/%s/%s", self->session, path);
    g_autofree char *body = NULL;
    va_list values;

    va_start(values, format);
    body = g_strdup_vprintf(format, values);
    va_end(values);
    return ask(self, request, body);
}

static void end_with_parent_cb(G_GNUC_UNUSED gpointer data)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static char *read_url(GSubprocess *driver)
{
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(driver));
    g_autofree char *line = NULL;

    g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(output), FALSE);
    do {
        g_free(line);
        line = g_data_input_stream_read_line(output, NULL, NULL, NULL);
        g_assert_nonnull(line);
    } while (strstr(line, STARTED) == NULL);
    return g_strdup_printf("http://127.0.0.1:%u/",
                           (guint)g_ascii_strtoull(strrchr(line, ' '), NULL, 10));
}

static void start_driver(Browser *self)
{
    g_autoptr(GSubprocessLauncher) launcher = new_bare_launcher(NULL);
    g_autoptr(GError) error = NULL;

    g_subprocess_launcher_setenv(launcher, "HOME", self->home, TRUE);
    g_subprocess_launcher_setenv(launcher, "TMPDIR", self->home, TRUE);
    g_subprocess_launcher_set_flags(launcher, G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_subprocess_launcher_set_child_setup(launcher, end_with_parent_cb, NULL, NULL);
    self->driver = g_subprocess_launcher_spawn(launcher, &error, "chromedriver", "--port=0", NULL);
    g_assert_no_error(error);
    self->url = read_url(self->driver);
}

/* Chromium will not start as root with its sandbox, and the namespace makes the test root. */
static const char *get_sandbox_option(void)
{
    if (geteuid() == 0) {
        return ", \"--no-sandbox\"";
    }
    return "";
}

Browser *browser_new(void)
{
    Browser *self = g_new0(Browser, 1);
    g_autofree char *capabilities = NULL;
    g_auto(Reply) reply = {0};

    self->home = g_dir_make_tmp("browser-XXXXXX", NULL);
    start_driver(self);
    capabilities = g_strdup_printf(CAPABILITIES, self->home, get_sandbox_option());
    reply = ask(self, "POST /session", capabilities);
    self->session = g_strdup(reply_get_text(&reply, "value/sessionId"));
    browser_set_language(self, "en");
    browser_set_size(self, 360, 640);
    return self;
}

void browser_free(Browser *self)
{
    g_autofree char *request = g_strdup_printf("DELETE /session/%s", self->session);

    status_of(ask(self, request, NULL));
    g_subprocess_force_exit(self->driver);
    g_subprocess_wait(self->driver, NULL, NULL);
    g_object_unref(self->driver);
    remove_tree(self->home);
    g_free(self->home);
    g_free(self->url);
    g_free(self->session);
    g_free(self);
}

void browser_command(Browser *self, const char *name, const char *parameters)
{
    status_of(
        post(self, "goog/cdp/execute", "{\"cmd\": \"%s\", \"params\": %s}", name, parameters));
}

void browser_set_language(Browser *self, const char *language)
{
    g_autofree char *parameters =
        g_strdup_printf("{\"userAgent\": \"Chromium\", \"acceptLanguage\": \"%s\"}", language);

    browser_command(self, "Emulation.setUserAgentOverride", parameters);
}

void browser_set_size(Browser *self, guint width, guint height)
{
    g_autofree char *parameters = g_strdup_printf(
        "{\"width\": %u, \"height\": %u, \"deviceScaleFactor\": 1, \"mobile\": false}", width,
        height);

    browser_command(self, "Emulation.setDeviceMetricsOverride", parameters);
}

void browser_set_media(Browser *self, const char *feature, const char *value)
{
    g_autofree char *parameters =
        g_strdup_printf("{\"features\": [{\"name\": \"%s\", \"value\": \"%s\"}]}", feature, value);

    browser_command(self, "Emulation.setEmulatedMedia", parameters);
}

void browser_open(Browser *self, const char *url)
{
    status_of(post(self, "url", "{\"url\": \"%s\"}", url));
}

void browser_reload(Browser *self)
{
    status_of(post(self, "refresh", "{}"));
}

char *browser_evaluate(Browser *self, const char *expression)
{
    g_autofree char *script =
        g_strdup_printf("return Promise.resolve((%s)).then(String);", expression);
    g_autofree char *quoted = quote(script);
    g_auto(Reply) reply = post(self, "execute/sync", "{\"script\": %s, \"args\": []}", quoted);

    return g_strdup(reply_get_text(&reply, "value"));
}

void browser_run(Browser *self, const char *expression)
{
    g_free(browser_evaluate(self, expression));
}

void browser_await(Browser *self, const char *expression, const char *expected)
{
    const gint64 deadline = g_get_monotonic_time() + patience;
    g_autofree char *value = browser_evaluate(self, expression);

    while (!g_str_equal(value, expected) && g_get_monotonic_time() < deadline) {
        g_usleep(20 * G_TIME_SPAN_MILLISECOND);
        g_free(value);
        value = browser_evaluate(self, expression);
    }
    if (!g_str_equal(value, expected)) {
        browser_assert_quiet(self);
        g_error("%s is “%s”, not “%s”", expression, value, expected);
    }
}

/* A name in a text is set apart by marks of direction, which nobody sees. */
void browser_await_text(Browser *self, const char *selector, const char *part)
{
    g_autofree char *quoted = quote(part);
    g_autofree char *expression =
        g_strdup_printf("[document.querySelector('%s')].filter(e => e?.checkVisibility())"
                        ".map(e => e.textContent.replace(/[\\u2066-\\u2069]/g, ''))"
                        ".map(text => text.includes(%s) || text)",
                        selector, quoted);

    browser_await(self, expression, "true");
}

void browser_click(Browser *self, const char *selector)
{
    g_autofree char *quoted = quote(selector);
    g_auto(Reply) found =
        post(self, "element", "{\"using\": \"css selector\", \"value\": %s}", quoted);
    g_autofree char *path = g_strdup_printf("element/%s/click", reply_get_text(&found, ELEMENT));

    status_of(post(self, path, "{}"));
}

static void add_key(GString *actions, const char *type, gunichar key)
{
    g_string_append_printf(actions, "{\"type\": \"%s\", \"value\": \"\\u%04x\"},", type, key);
}

void browser_type(Browser *self, const char *keys)
{
    const gunichar shift = g_utf8_get_char(BROWSER_SHIFT);
    g_autoptr(GString) actions = g_string_new(NULL);

    for (const char *key = keys; *key != '\0'; key = g_utf8_next_char(key)) {
        add_key(actions, "keyDown", g_utf8_get_char(key));
        if (g_utf8_get_char(key) != shift) {
            add_key(actions, "keyUp", g_utf8_get_char(key));
        }
    }
    if (strstr(keys, BROWSER_SHIFT) != NULL) {
        add_key(actions, "keyUp", shift);
    }
    g_string_truncate(actions, actions->len - 1);
    status_of(post(self, "actions",
                   "{\"actions\": [{\"type\": \"key\", \"id\": \"keys\", \"actions\": [%s]}]}",
                   actions->str));
}

static void check_entry_cb(G_GNUC_UNUSED JsonArray *log, G_GNUC_UNUSED guint index, JsonNode *node,
                           G_GNUC_UNUSED gpointer data)
{
    JsonObject *entry = json_node_get_object(node);
    const char *message = json_object_get_string_member(entry, "message");

    if (!g_str_equal(json_object_get_string_member(entry, "source"), "network") ||
        strstr(message, "status of 404") != NULL) {
        g_error("The console says: %s", message);
    }
}

void browser_assert_quiet(Browser *self)
{
    g_auto(Reply) log = post(self, "se/log", "{\"type\": \"browser\"}");

    json_array_foreach_element(json_node_get_array(reply_find(&log, "value")), check_entry_cb,
                               NULL);
}

void browser_save_picture(Browser *self, const char *path)
{
    g_autofree char *request = g_strdup_printf("GET /session/%s/screenshot", self->session);
    g_auto(Reply) reply = ask(self, request, NULL);
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(reply_get_text(&reply, "value"), &size);
    const gboolean is_saved = g_file_set_contents(path, (char *)bytes, (gssize)size, NULL);

    g_assert_true(is_saved);
}

void browser_join(Browser *self, const char *url, const char *pin, guint number)
{
    g_autofree char *invitation = g_strconcat(url, "#", pin, NULL);
    g_autofree char *digits = g_strdup_printf("%u", number);

    browser_open(self, invitation);
    browser_await(self, "document.activeElement.id", "number");
    browser_type(self, digits);
    browser_type(self, BROWSER_ENTER);
    browser_await_text(self, "#name", digits);
}
