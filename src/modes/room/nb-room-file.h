/* A room in the progress, under "room/": a key for the door, and one for each guest, round and
 * entry. An entry holds only the guesses, and is read by playing them again. What is missing or
 * cannot have happened is left out. */
#pragma once

#include "modes/room/nb-room.h"

void nb_room_file_write_door(NbProgress *progress, NbDoor door);
void nb_room_file_write_guest(NbProgress *progress, const NbGuest *guest);
void nb_room_file_write_round(NbProgress *progress, const NbRound *round);
void nb_room_file_write_entry(NbProgress *progress, const NbEntry *entry);
void nb_room_file_clear(NbProgress *progress);

NbDoor nb_room_file_read_door(const NbProgress *progress);

/* The arrays free their items. Each round is a copy of @blank, whose context has the progress. */
GPtrArray *nb_room_file_read_guests(const NbProgress *progress);
GPtrArray *nb_room_file_read_rounds(NbRound blank, const GPtrArray *guests);
