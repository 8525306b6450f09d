#include "cli/cli.h"

#include "base/language.h"
#include "config.h"
#include "words/answers.h"

#include <errno.h>

enum
{
  EXIT_BAD_INPUT = 1,
  EXIT_BAD_USAGE = 2
};

static const struct
{
  const char *name;
  MinoSubcommand *run;
  const char *summary;
} SUBCOMMANDS[] = {
  { "think", mino_cli_think, N_ ("Ask the engine for the best placement") },
  { "moves", mino_cli_moves, N_ ("List every placement of the active piece") },
  { "perft", mino_cli_perft, N_ ("Count the sequences of placements") },
  { "convert", mino_cli_convert, N_ ("Write a position text, a fumen or a study") },
  { "render", mino_cli_render, N_ ("Draw a PNG, an SVG or an animated GIF") },
  { "replay", mino_cli_replay, N_ ("Simulate a replay, and list its placements") },
  { "review", mino_cli_review, N_ ("Grade every move of a replay or a line") },
  { "library", mino_cli_library,
    N_ ("Keep many games, and find habits, trends and puzzles in them") },
  { "rollout", mino_cli_rollout, N_ ("Play the best placements out on the same futures") },
  { "solve", mino_cli_solve, N_ ("Find perfect clears, or their chance") },
  { "cover", mino_cli_cover, N_ ("Count the queues that can build some setups") },
  { "setup", mino_cli_setup, N_ ("Find the ways to fill some cells") },
  { "spin", mino_cli_spin, N_ ("Find the T-spins that some pieces can set up") },
  { "combo", mino_cli_combo, N_ ("Find the longest combo of a queue") },
  { "arena", mino_cli_arena, N_ ("Play CPUs against each other, or one alone") },
  { "host", mino_cli_host, N_ ("Open a room for a duel over the network") },
  { "join", mino_cli_join, N_ ("Play or watch in a room") },
  { "rooms", mino_cli_rooms, N_ ("List the rooms on the local network") },
  { "tbp", mino_cli_tbp, N_ ("Be a bot for a client of the Tetris Bot Protocol") },
  { "tune", mino_cli_tune, N_ ("Tune the engine by self-play, or with “takeb” evolve Take B") },
  { "train", mino_cli_train, N_ ("Train the learned value by self-play") },
  { "fit", mino_cli_fit_chance, N_ ("Fit the chance to win to self-play") },
  { "params", mino_cli_params, N_ ("Write an AI’s parameters as a file to edit") },
  { "bench", mino_cli_bench, N_ ("Measure the search’s speed and its signature") },
};

static void
print_usage (FILE *out)
{
  fputs (_ ("Usage: minoscope-cli COMMAND [INPUT] [OPTION…]\n\n"), out);
  for (guint i = 0; i < G_N_ELEMENTS (SUBCOMMANDS); i++)
    fprintf (out, "  %-9s %s\n", SUBCOMMANDS[i].name, _ (SUBCOMMANDS[i].summary));
  fputs (_ ("\nINPUT is a file, a fumen or its link, or - for standard input.\n"
            "“minoscope-cli COMMAND --help” lists a command’s options.\n"),
         out);
}

static int
run (guint index, int argc, char **argv)
{
  g_autofree char *program = g_strconcat ("minoscope-cli ", SUBCOMMANDS[index].name, NULL);
  MinoCli cli = { .summary = _ (SUBCOMMANDS[index].summary), .argc = argc, .argv = argv };
  g_autoptr (GError) error = NULL;

  g_set_prgname (program);
  if (SUBCOMMANDS[index].run (&cli, &error) && (fflush (stdout) != 0 || ferror (stdout)))
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("cannot write the output: %s"),
                 g_strerror (errno));
  mino_cli_clear (&cli);
  if (!error)
    return EXIT_SUCCESS;

  g_autofree char *message = mino_printable (error->message);

  fprintf (stderr, "%s: %s\n", program, message);
  return error->domain == G_OPTION_ERROR ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}

int
main (int argc, char **argv)
{
  const char *name = argc > 1 ? argv[1] : "";

  mino_init_locale ();
  for (guint i = 0; i < G_N_ELEMENTS (SUBCOMMANDS); i++)
    if (g_str_equal (name, SUBCOMMANDS[i].name))
      return run (i, argc - 1, argv + 1);

  if (g_str_equal (name, "--version"))
    puts ("minoscope-cli " VERSION);
  else if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help"))
    print_usage (stdout);
  else
    {
      g_autofree char *shown = mino_printable (name);

      if (*name)
        fprintf (stderr, _ ("minoscope-cli: unknown command “%s”\n\n"), shown);
      print_usage (stderr);
      return EXIT_BAD_USAGE;
    }
  return EXIT_SUCCESS;
}
