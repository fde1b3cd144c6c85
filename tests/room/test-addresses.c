/* Where a room listens, in a network namespace. */
#include "room/client.h"
#include "room/network.h"
#include "room/room-fixture.h"
#include "support/programs.h"

static char *dup_listeners(void)
{
    return read_output(WORDS("sh", "-c", "PATH=$PATH:/sbin ss -Hltun | awk '{print $5}'"), NULL);
}

static void assert_listeners(const char *expected)
{
    g_autofree char *listeners = dup_listeners();

    g_assert_cmpstr(g_strchomp(listeners), ==, expected);
}

static void test_none_private(void)
{
    g_auto(Run) run = {0};

    network_add("wan0", "203.0.113.7");
    run = run_cli("room --lang en", "");
    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.err, "no private network");
    g_assert_cmpstr(run.out, ==, "");
    network_ip("link delete wan0");
}

static void assert_opens_at(const char *listener)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "");

    assert_listeners("");
    g_assert_true(nb_hosting_open(fixture->hosting, (NbPlace){0}, NULL));
    assert_listeners(listener);
}

static void test_choice(void)
{
    network_add("docker0", "172.17.0.1");
    network_add("wg0", "10.8.0.2");
    network_add("wan0", "203.0.113.7");
    assert_opens_at("172.17.0.1:8420");
    network_add("cable0", "169.254.3.4");
    assert_opens_at("169.254.3.4:8420");
    network_add("wifi0", "192.168.0.7");
    assert_opens_at("192.168.0.7:8420");
}

static void test_usual_port_taken(void)
{
    g_autoptr(RoomFixture) first = room_fixture_new(NULL, "");
    g_autoptr(RoomFixture) second = room_fixture_new(NULL, "");
    const NbPlace place = {.address = g_intern_string("127.0.0.1")};

    g_assert_true(nb_hosting_open(first->hosting, place, NULL));
    g_assert_true(nb_hosting_open(second->hosting, place, NULL));
    g_assert_cmpuint(nb_room_get_door(first->room).port, ==, 8420);
    g_assert_cmpuint(nb_room_get_door(second->room).port, !=, 8420);
}

static void test_address_changes(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new_stored("");
    g_autoptr(RoomFixture) later = NULL;
    g_autoptr(GError) error = NULL;

    network_add("lan0", "10.1.1.5");
    nb_hosting_open(fixture->hosting, (NbPlace){.address = g_intern_string("10.1.1.5")}, NULL);
    client_join("http://10.1.1.5:8420/", room_fixture_get_pin(fixture), 12);
    network_ip(
        "address del 10.1.1.5/24 dev lan0 && PATH=$PATH:/sbin ip address add 10.1.1.6/24 dev lan0");
    while (!nb_property_get_flag(fixture->hosting, "is-adrift")) {
        g_main_context_iteration(NULL, TRUE);
    }
    later = room_fixture_copy_as_stored(fixture);
    g_assert_false(nb_hosting_open(later->hosting, (NbPlace){0}, &error));
    assert_contains(error->message, "10.1.1.5");
    nb_hosting_open(fixture->hosting, (NbPlace){.address = g_intern_string("10.1.1.6")}, NULL);
    assert_listeners("10.1.1.6:8420");
    g_assert_false(nb_property_get_flag(fixture->hosting, "is-adrift"));
    client_join("http://10.1.1.6:8420/", room_fixture_get_pin(fixture), 12);
}

int main(int argc, char **argv)
{
    network_enter(argv);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/addresses/none-private", test_none_private);
    g_test_add_func("/addresses/choice", test_choice);
    g_test_add_func("/addresses/usual-port-taken", test_usual_port_taken);
    g_test_add_func("/addresses/address-changes", test_address_changes);
    return g_test_run();
}
