#include "table.h"

#include "formats/cpu-spec.h"
#include "formats/study/study-file.h"

enum
{
  STEP = TEST_MS (8)
};

typedef struct
{
  gint64 due;
  gsize length;
  char bytes[];
} Parcel;

void
test_wire_carry (TestWire *wire, GString *from, GString *to, gint64 now)
{
  if (from->len > 0)
    {
      Parcel *parcel = g_malloc (sizeof *parcel + from->len);

      *parcel = (Parcel){ now + wire->delay + g_random_int_range (-wire->jitter, wire->jitter + 1),
                          from->len };
      memcpy (parcel->bytes, from->str, from->len);
      g_queue_push_tail (&wire->parcels, parcel);
      wire->carried += from->len;
      g_string_truncate (from, 0);
    }
  while (wire->parcels.head && ((Parcel *)wire->parcels.head->data)->due <= now)
    {
      g_autofree Parcel *parcel = g_queue_pop_head (&wire->parcels);

      g_string_append_len (to, parcel->bytes, parcel->length);
    }
}

void
test_wire_clear (TestWire *wire)
{
  g_queue_clear_full (&wire->parcels, g_free);
}

static void
unplug (TestGuest *guest)
{
  g_clear_pointer (&guest->near, mino_channel_unref);
  g_clear_pointer (&guest->far, mino_channel_unref);
  test_wire_clear (&guest->up);
  test_wire_clear (&guest->down);
}

static void
guest_free (gpointer data)
{
  TestGuest *guest = data;

  unplug (guest);
  g_clear_pointer (&guest->cpu, mino_cpu_free);
  mino_member_free (guest->member);
  g_free (guest);
}

TestTable *
test_table_new (const char *rules, int first_to)
{
  MinoDuelTerms terms = { mino_ruleset_find (rules), .first_to = first_to };
  TestTable table = { mino_room_new (&terms, TEST_CODE, &mino_duel_usual_timing), G_TIME_SPAN_HOUR,
                      g_ptr_array_new_with_free_func (guest_free) };

  g_random_set_seed (first_to);
  return g_memdup2 (&table, sizeof table);
}

void
test_table_free (TestTable *table)
{
  g_ptr_array_unref (table->guests);
  mino_room_free (table->room);
  g_free (table);
}

static void
hands (MinoSeat *seat, gpointer data)
{
  TestGuest *guest = data;

  if (seat->game.frame == 0)
    {
      g_clear_pointer (&guest->cpu, mino_cpu_free);
      guest->cpu = mino_cpu_new (&guest->spec, g_random_int ());
    }
  if (mino_cpu_act (guest->cpu, seat))
    {
      MinoPlan plan = mino_cpu_think (guest->cpu, &seat->game);

      mino_cpu_adopt (guest->cpu, &plan);
    }
}

static void
dial (TestTable *table, TestGuest *guest)
{
  unplug (guest);
  guest->doomed = FALSE;
  guest->near = mino_channel_new (guest->now);
  guest->far = guest->link == TEST_LINK_UP ? test_table_knock (table, "guest")
                                           : mino_channel_new (table->now);
  mino_member_attach (guest->member, guest->near, guest->now);
}

TestGuest *
test_table_seat (TestTable *table, const char *player, int delay_ms, int jitter_ms)
{
  TestWire wire = { TEST_MS (delay_ms), TEST_MS (jitter_ms) };
  TestGuest *guest = g_new (TestGuest, 1);
  gboolean is_cpu = player && !g_str_equal (player, TEST_PERSON);
  MinoDuelSetup setup = { .code = TEST_CODE,
                          .watches = !player,
                          .name = player,
                          .handling = mino_game_options_default ().handling,
                          .hands = is_cpu ? hands : NULL,
                          .data = guest };

  *guest = (TestGuest){ mino_member_new (&setup, &mino_duel_usual_timing), .up = wire, .down = wire,
                        .now = table->now };
  g_assert_true (!is_cpu || mino_cpu_spec_parse (player, &guest->spec, NULL));
  g_ptr_array_add (table->guests, guest);
  dial (table, guest);
  TEST_RUN_UNTIL (table, guest->state.phase != MINO_DUEL_CONNECTING);
  return guest;
}

static void
carry (TestTable *table, TestGuest *guest)
{
  guest->doomed |= guest->link != TEST_LINK_UP;
  if (guest->link == TEST_LINK_CUT)
    guest->near->broken = guest->far->broken = TRUE;
  if (guest->doomed)
    return;
  test_wire_carry (&guest->up, guest->near->out, guest->far->in, table->now);
  test_wire_carry (&guest->down, guest->far->out, guest->near->in, table->now);
  guest->near->broken |= guest->far->broken && !guest->down.parcels.head;
  guest->far->broken |= guest->near->broken && !guest->up.parcels.head;
}

void
test_table_step (TestTable *table)
{
  table->now += STEP;
  for (guint i = 0; i < table->guests->len; i++)
    {
      TestGuest *guest = table->guests->pdata[i];

      guest->now += STEP - STEP * guest->slowness / 100;
      carry (table, guest);
      if (guest->frozen)
        continue;
      mino_member_step (guest->member, guest->now);
      if (mino_member_wants_channel (guest->member, guest->now))
        dial (table, guest);
      mino_member_describe (guest->member, guest->now, &guest->state);
      guest->stalls += guest->state.stalled;
      carry (table, guest);
    }
  mino_room_step (table->room, table->now);
}

void
test_table_wait (TestTable *table, gint64 span)
{
  for (gint64 end = table->now + span; table->now < end;)
    test_table_step (table);
}

void
test_guest_tap (TestGuest *guest, MinoButton button)
{
  mino_live_press (&guest->member->live, button, TRUE, guest->now);
  mino_live_press (&guest->member->live, button, FALSE, guest->now);
}

char *
test_replay_text (const MinoMatch *match)
{
  g_autoptr (MinoStudy) study = mino_match_study (match);

  return study ? mino_study_to_text (study, NULL) : NULL;
}

MinoChannel *
test_table_knock (TestTable *table, const char *origin)
{
  MinoChannel *channel = mino_channel_new (table->now);

  mino_room_admit (table->room, channel, origin, table->now);
  return channel;
}

void
test_say (MinoChannel *channel, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *line = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_string_append_printf (channel->in, "%s\n", g_strdelimit (line, "'", '"'));
}

char *
test_last_said (const GString *lines, const char *type, const char *key)
{
  g_autofree char *start = g_strdup_printf ("{\"type\":\"%s\"", type);
  const char *line = g_strrstr (lines->str, start);
  g_autoptr (cJSON) message = line ? cJSON_Parse (line) : NULL;

  return message ? g_strdup (mino_json_text (message, key)) : NULL;
}

MinoDuelReason
test_farewell (const GString *lines)
{
  g_autofree char *name = test_last_said (lines, "bye", "reason");

  return mino_duel_reason_from_name (name);
}
