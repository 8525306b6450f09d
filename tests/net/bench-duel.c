/* A match in real time between `host` and `join`, through a relay that delays each direction. */
#include "proxy.h"

#include "formats/study/study-file.h"

#define PLAYER "engine:nodes=2000"

enum
{
  DELAY_MS = 150,
  JITTER_MS = 50
};

static cJSON *
read_line (GDataInputStream *stream)
{
  g_autofree char *line = g_data_input_stream_read_line (stream, NULL, NULL, NULL);

  g_assert_nonnull (line);
  return cJSON_Parse (line);
}

static GArray *
attack_frames (const MinoRecording *recording)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (int32_t));
  MinoPlayback playback;
  int32_t sent = 0, frame = 0;

  for (mino_playback_start (&playback, recording); mino_playback_step (&playback, recording);
       frame = playback.game.frame)
    if (playback.game.frame != frame && playback.game.position.sent > sent)
      {
        g_array_append_val (frames, playback.game.frame);
        sent = playback.game.position.sent;
      }
  return frames;
}

static void
add_travel_times (const MinoRecording *taker, const MinoRecording *sender, GArray *times)
{
  g_autoptr (GArray) left = attack_frames (sender);

  for (guint i = 0, taken = 0; i < taker->events->len; i++)
    {
      MinoEvent event = g_array_index (taker->events, MinoEvent, i);

      if (event.kind != MINO_EVENT_GARBAGE)
        continue;

      double ms = mino_time_of_frames (event.frame - g_array_index (left, int32_t, taken++)) / 1e3;

      g_array_append_val (times, ms);
    }
}

static void
report (const char *replay, double seconds, const TestProxy *proxy, int round_trip)
{
  g_autoptr (MinoStudy) study = mino_study_parse (replay, NULL);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  const MinoDuelTiming *timing = &mino_duel_usual_timing;
  int rounds = study->games->len / 2;
  gint64 accounted = rounds * timing->countdown + (rounds - 1) * timing->interval;

  for (guint i = 0; i < study->games->len; i++)
    {
      const MinoRecording *own = mino_study_game (study, i)->recording;
      const MinoRecording *other = mino_study_game (study, i ^ 1)->recording;

      add_travel_times (own, other, times);
      accounted += i % 2 ? mino_time_of_frames (MAX (own->frames, other->frames)) : 0;
    }
  g_print ("# %d rounds in %.1f s, of which %.1f s are neither play nor countdowns and intervals\n",
           rounds, seconds, seconds - accounted / 1e6);
  g_print ("# Round trip %d ms; %.1f kB/s from the guest, %.1f kB/s to it\n", round_trip,
           proxy->bytes_up / seconds / 1e3, proxy->bytes_down / seconds / 1e3);
  g_print ("# %u attacks reach the other board in %.0f ms (median), %.0f ms (95th percentile)\n",
           times->len, test_percentile ((double *)times->data, times->len, 50),
           test_percentile ((double *)times->data, times->len, 95));
}

static void
bench_match (void)
{
  const char *cli = g_getenv ("MINOSCOPE_CLI"), *folder = test_scratch_dir ();
  g_autofree char *hosts = g_build_filename (folder, "host", NULL);
  g_autofree char *guests = g_build_filename (folder, "guest", NULL);
  g_autofree char *replay = NULL, *other_replay = NULL;
  g_autoptr (GSubprocess) host =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, cli, "host", "--json", "--port=0",
                        "--code=bench", "--first-to=2", "--record", hosts, PLAYER, NULL);
  g_autoptr (GDataInputStream) out = g_data_input_stream_new (g_subprocess_get_stdout_pipe (host));
  g_autoptr (cJSON) room = read_line (out);
  g_autoptr (TestProxy) proxy = test_proxy_new (test_json_int (room, "port"), DELAY_MS, JITTER_MS);
  g_autoptr (GSubprocess) guest =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, cli, "join", proxy->address,
                        "--code=bench", "--record", guests, "nightmare", NULL);

  g_test_timer_start ();
  for (; g_subprocess_get_identifier (guest); g_usleep (1000))
    test_proxy_pump (proxy, g_get_monotonic_time ());

  double seconds = g_test_timer_elapsed ();
  g_autoptr (cJSON) result = read_line (out);

  g_assert_true (g_subprocess_wait_check (host, NULL, NULL));
  g_assert_true (g_file_get_contents (hosts, &replay, NULL, NULL));
  g_assert_true (g_file_get_contents (guests, &other_replay, NULL, NULL));
  g_assert_cmpstr (replay, ==, other_replay);
  report (replay, seconds, proxy, test_json_int (result, "round_trip_ms"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/duel/match", bench_match);
  return g_test_run ();
}
