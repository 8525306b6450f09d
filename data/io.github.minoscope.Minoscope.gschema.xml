<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="minoscope">
  <!-- The values are AdwColorScheme's. -->
  <enum id="io.github.minoscope.Minoscope.ColorScheme">
    <value nick="default" value="0"/>
    <value nick="force-light" value="1"/>
    <value nick="force-dark" value="4"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.Mode">
    <value nick="marathon" value="0"/>
    <value nick="sprint" value="1"/>
    <value nick="versus" value="2"/>
    <value nick="two-players" value="3"/>
    <value nick="watch" value="4"/>
    <value nick="practice" value="5"/>
    <value nick="drill" value="6"/>
    <value nick="free" value="7"/>
    <value nick="blitz" value="8"/>
    <value nick="online" value="9"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.SprintLines">
    <value nick="20" value="0"/>
    <value nick="40" value="1"/>
    <value nick="100" value="2"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.CheeseRows">
    <value nick="10" value="0"/>
    <value nick="18" value="1"/>
    <value nick="100" value="2"/>
    <value nick="endless" value="3"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.Drill">
    <value nick="dig" value="0"/>
    <value nick="survival" value="1"/>
    <value nick="four-wide" value="2"/>
    <value nick="opener" value="3"/>
    <value nick="perfect-clear" value="4"/>
    <value nick="cheese" value="5"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.OpenerSide">
    <value nick="either" value="0"/>
    <value nick="as-drawn" value="1"/>
    <value nick="mirrored" value="2"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.OpenerBags">
    <value nick="all" value="0"/>
    <value nick="one" value="1"/>
    <value nick="two" value="2"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.OpenerShape">
    <value nick="fades" value="0"/>
    <value nick="always" value="1"/>
    <value nick="after-mistakes" value="2"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.Cpu">
    <value nick="rookie" value="0"/>
    <value nick="pro" value="1"/>
    <value nick="nightmare" value="2"/>
    <value nick="takeb" value="3"/>
    <value nick="engine" value="4"/>
    <value nick="tbp" value="5"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.Rules">
    <value nick="guideline" value="0"/>
    <value nick="tetrio" value="1"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.Hints">
    <value nick="never" value="0"/>
    <value nick="always" value="1"/>
    <value nick="after-mistakes" value="2"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.Skin">
    <value nick="bevel" value="0"/>
    <value nick="flat" value="1"/>
    <value nick="neon" value="2"/>
    <value nick="colour-blind" value="3"/>
    <value nick="image" value="4"/>
  </enum>
  <enum id="io.github.minoscope.Minoscope.TouchButtons">
    <value nick="after-touch" value="0"/>
    <value nick="always" value="1"/>
    <value nick="never" value="2"/>
  </enum>
  <schema id="io.github.minoscope.Minoscope" path="/io/github/minoscope/Minoscope/">
    <key name="depth" type="i">
      <range min="0" max="60"/>
      <default>10</default>
      <summary>Pieces of the queue to look through</summary>
    </key>
    <key name="budget" type="d">
      <range min="0.1" max="100"/>
      <default>3.0</default>
      <summary>Millions of placements to score</summary>
    </key>
    <key name="candidates" type="i">
      <range min="1" max="8"/>
      <default>4</default>
      <summary>First placements to compare at equal depth</summary>
    </key>
    <key name="ai" type="s">
      <default>'versus'</default>
      <summary>The AI</summary>
    </key>
    <key name="learned" type="b">
      <default>true</default>
      <summary>Score by the learned value, while the AI is Versus and no parameter is set</summary>
    </key>
    <key name="level" type="s">
      <default>''</default>
      <summary>The TETR.IO rank beyond which lessons are hidden; empty for none</summary>
    </key>
    <key name="parameters" type="a{sv}">
      <default>{}</default>
      <summary>Parameters that differ from their defaults, as “ai/name”</summary>
    </key>
    <key name="show-scores" type="b">
      <default>true</default>
      <summary>Show the candidates</summary>
    </key>
    <key name="show-beam" type="b">
      <default>true</default>
      <summary>Show the beam’s layers</summary>
    </key>
    <key name="show-landings" type="b">
      <default>false</default>
      <summary>Show every landing</summary>
    </key>
    <key name="show-path" type="b">
      <default>true</default>
      <summary>Show the input path</summary>
    </key>
    <key name="show-pages" type="b">
      <default>true</default>
      <summary>Show the strip of pages</summary>
    </key>
    <key name="carry-edits" type="b">
      <default>false</default>
      <summary>Carry a change of the board on to the pages that follow from it</summary>
    </key>
    <key name="play-on-pieces" type="i">
      <range min="1" max="1000"/>
      <default>10</default>
      <summary>Pieces that the engine plays by itself</summary>
    </key>
    <key name="endless-queue" type="b">
      <default>false</default>
      <summary>Top up the queue after each move</summary>
    </key>
    <key name="seed" type="i">
      <range min="0" max="999999"/>
      <default>1</default>
      <summary>Seed of the bag and of garbage holes</summary>
    </key>
    <key name="mode" enum="io.github.minoscope.Minoscope.Mode">
      <default>'versus'</default>
      <summary>What to play</summary>
    </key>
    <key name="opponent" enum="io.github.minoscope.Minoscope.Cpu">
      <default>'pro'</default>
      <summary>The CPU on the right</summary>
    </key>
    <key name="drill" enum="io.github.minoscope.Minoscope.Drill">
      <default>'dig'</default>
      <summary>The drill to play</summary>
    </key>
    <key name="sprint-lines" enum="io.github.minoscope.Minoscope.SprintLines">
      <default>'40'</default>
      <summary>Lines of a sprint</summary>
    </key>
    <key name="cheese-rows" enum="io.github.minoscope.Minoscope.CheeseRows">
      <default>'18'</default>
      <summary>Rows to clear in a cheese race</summary>
    </key>
    <key name="dig-rows" type="i">
      <range min="1" max="200"/>
      <default>10</default>
      <summary>Rows of garbage in a dig race</summary>
    </key>
    <key name="garbage-seconds" type="d">
      <range min="0.3" max="10"/>
      <default>2.0</default>
      <summary>Seconds between two lines of garbage, in survival</summary>
    </key>
    <key name="drill-opener" type="s">
      <default>'TKI'</default>
      <summary>The opener to train</summary>
    </key>
    <key name="drill-opener-side" enum="io.github.minoscope.Minoscope.OpenerSide">
      <default>'either'</default>
      <summary>Whether the opener is trained as drawn or mirrored</summary>
    </key>
    <key name="drill-opener-bags" enum="io.github.minoscope.Minoscope.OpenerBags">
      <default>'all'</default>
      <summary>How much of the opener is trained</summary>
    </key>
    <key name="drill-opener-shape" enum="io.github.minoscope.Minoscope.OpenerShape">
      <default>'fades'</default>
      <summary>When the opener trainer shows the shape to build</summary>
    </key>
    <key name="opener-progress" type="a{sv}">
      <default>{}</default>
      <summary>How well each shape of the opener book is known, from 1 to 5</summary>
    </key>
    <key name="bot-command" type="s">
      <default>''</default>
      <summary>The command that starts an outside bot</summary>
    </key>
    <key name="left-cpu" enum="io.github.minoscope.Minoscope.Cpu">
      <default>'engine'</default>
      <summary>The CPU on the left, when watching</summary>
    </key>
    <key name="engine-speed" type="d">
      <range min="0.3" max="5"/>
      <default>1.5</default>
      <summary>The engine’s pieces a second</summary>
    </key>
    <key name="engine-strength" type="i">
      <range min="1" max="10"/>
      <default>7</default>
      <summary>The engine’s strength</summary>
    </key>
    <key name="look-ahead" type="i">
      <range min="1" max="5"/>
      <default>2</default>
      <summary>Pieces that Take B plays ahead</summary>
    </key>
    <key name="left-engine-speed" type="d">
      <range min="0.3" max="5"/>
      <default>1.5</default>
      <summary>The left engine’s pieces a second, when watching</summary>
    </key>
    <key name="left-engine-strength" type="i">
      <range min="1" max="10"/>
      <default>7</default>
      <summary>The left engine’s strength, when watching</summary>
    </key>
    <key name="left-look-ahead" type="i">
      <range min="1" max="5"/>
      <default>2</default>
      <summary>Pieces that the left Take B plays ahead, when watching</summary>
    </key>
    <key name="left-bot-command" type="s">
      <default>''</default>
      <summary>The command that starts the left outside bot, when watching</summary>
    </key>
    <key name="show-plan" type="b">
      <default>false</default>
      <summary>Show where the engine is taking its piece</summary>
    </key>
    <key name="first-to" type="i">
      <range min="1" max="10"/>
      <default>2</default>
      <summary>Rounds that win a set</summary>
    </key>
    <key name="start-level" type="i">
      <range min="1" max="20"/>
      <default>1</default>
      <summary>Marathon’s first level</summary>
    </key>
    <key name="hints" enum="io.github.minoscope.Minoscope.Hints">
      <default>'after-mistakes'</default>
      <summary>When a practice game gives hints</summary>
    </key>
    <key name="rules" enum="io.github.minoscope.Minoscope.Rules">
      <default>'guideline'</default>
      <summary>The rules to play by</summary>
    </key>
    <key name="allow-180" type="b">
      <default>true</default>
      <summary>Allow 180° turns</summary>
    </key>
    <key name="bindings" type="a{ss}">
      <default>{
        'ArrowLeft': 'left', 'ArrowRight': 'right', 'ArrowDown': 'soft-drop',
        'Space': 'hard-drop', 'KeyZ': 'turn-left', 'KeyX': 'turn-right',
        'KeyA': 'turn-180', 'KeyC': 'hold', 'KeyR': 'restart',
        'PadLeft': 'left', 'LeftStickLeft': 'left', 'PadRight': 'right',
        'LeftStickRight': 'right', 'PadDown': 'soft-drop', 'LeftStickDown': 'soft-drop',
        'PadUp': 'hard-drop', 'LeftStickUp': 'hard-drop', 'PadSouth': 'turn-left',
        'PadEast': 'turn-right', 'PadNorth': 'turn-180', 'PadWest': 'hold',
        'PadLeftShoulder': 'hold', 'PadRightShoulder': 'hold', 'PadStart': 'pause',
        'PadBack': 'restart'
      }</default>
      <summary>The action of each key, by its place, and of each part of a gamepad</summary>
    </key>
    <key name="das-frames" type="d">
      <range min="0" max="30"/>
      <default>10.02</default>
      <summary>DAS, in frames</summary>
    </key>
    <key name="arr-frames" type="d">
      <range min="0" max="12"/>
      <default>1.98</default>
      <summary>ARR, in frames</summary>
    </key>
    <key name="das-cut-frames" type="d">
      <range min="0" max="30"/>
      <default>0.0</default>
      <summary>DAS cut at a wall, in frames</summary>
    </key>
    <key name="turn-cut-frames" type="d">
      <range min="0" max="30"/>
      <default>0.0</default>
      <summary>DAS cut after a turn, in frames</summary>
    </key>
    <key name="spawn-cut-frames" type="d">
      <range min="0" max="30"/>
      <default>0.0</default>
      <summary>DAS cut after a spawn, in frames</summary>
    </key>
    <key name="soft-drop-factor" type="i">
      <range min="1" max="41"/>
      <default>20</default>
      <summary>Soft-drop factor; 41 is instant</summary>
    </key>
    <key name="keep-das-charge" type="b">
      <default>true</default>
      <summary>Keep DAS charged when changing direction</summary>
    </key>
    <key name="buffer-inputs" type="b">
      <default>true</default>
      <summary>Buffer turns and hold during a delay</summary>
    </key>
    <key name="safe-lock" type="b">
      <default>true</default>
      <summary>Ignore a hard drop just after an automatic lock</summary>
    </key>
    <key name="gentle-soft-drop" type="b">
      <default>false</default>
      <summary>Let a held move go before an instant soft drop</summary>
    </key>
    <key name="initial-turn" type="b">
      <default>false</default>
      <summary>Turn a new piece if the key is still down (IRS)</summary>
    </key>
    <key name="initial-hold" type="b">
      <default>false</default>
      <summary>Hold a new piece if the key is still down (IHS)</summary>
    </key>
    <!-- The same, for the second player. -->
    <key name="second-bindings" type="a{ss}">
      <default>{
        'KeyJ': 'left', 'KeyL': 'right', 'KeyK': 'soft-drop',
        'KeyI': 'hard-drop', 'KeyU': 'turn-left', 'KeyO': 'turn-right',
        'KeyY': 'turn-180', 'KeyH': 'hold', 'PadLeft': 'left',
        'LeftStickLeft': 'left', 'PadRight': 'right', 'LeftStickRight': 'right',
        'PadDown': 'soft-drop', 'LeftStickDown': 'soft-drop', 'PadUp': 'hard-drop',
        'LeftStickUp': 'hard-drop', 'PadSouth': 'turn-left', 'PadEast': 'turn-right',
        'PadNorth': 'turn-180', 'PadWest': 'hold', 'PadLeftShoulder': 'hold',
        'PadRightShoulder': 'hold', 'PadStart': 'pause', 'PadBack': 'restart'
      }</default>
      <summary>The action of each key, by its place, and of each part of a gamepad</summary>
    </key>
    <key name="second-das-frames" type="d">
      <range min="0" max="30"/>
      <default>10.02</default>
      <summary>DAS, in frames</summary>
    </key>
    <key name="second-arr-frames" type="d">
      <range min="0" max="12"/>
      <default>1.98</default>
      <summary>ARR, in frames</summary>
    </key>
    <key name="second-das-cut-frames" type="d">
      <range min="0" max="30"/>
      <default>0.0</default>
      <summary>DAS cut at a wall, in frames</summary>
    </key>
    <key name="second-turn-cut-frames" type="d">
      <range min="0" max="30"/>
      <default>0.0</default>
      <summary>DAS cut after a turn, in frames</summary>
    </key>
    <key name="second-spawn-cut-frames" type="d">
      <range min="0" max="30"/>
      <default>0.0</default>
      <summary>DAS cut after a spawn, in frames</summary>
    </key>
    <key name="second-soft-drop-factor" type="i">
      <range min="1" max="41"/>
      <default>20</default>
      <summary>Soft-drop factor; 41 is instant</summary>
    </key>
    <key name="second-keep-das-charge" type="b">
      <default>true</default>
      <summary>Keep DAS charged when changing direction</summary>
    </key>
    <key name="second-buffer-inputs" type="b">
      <default>true</default>
      <summary>Buffer turns and hold during a delay</summary>
    </key>
    <key name="second-safe-lock" type="b">
      <default>true</default>
      <summary>Ignore a hard drop just after an automatic lock</summary>
    </key>
    <key name="second-gentle-soft-drop" type="b">
      <default>false</default>
      <summary>Let a held move go before an instant soft drop</summary>
    </key>
    <key name="second-initial-turn" type="b">
      <default>false</default>
      <summary>Turn a new piece if the key is still down (IRS)</summary>
    </key>
    <key name="second-initial-hold" type="b">
      <default>false</default>
      <summary>Hold a new piece if the key is still down (IHS)</summary>
    </key>
    <key name="dead-zone" type="i">
      <range min="10" max="90"/>
      <default>40</default>
      <summary>How far a stick tilts before it counts, in percent</summary>
    </key>
    <key name="touch-buttons" enum="io.github.minoscope.Minoscope.TouchButtons">
      <default>'after-touch'</default>
      <summary>When a game has on-screen buttons</summary>
    </key>
    <key name="entry-delay" type="i">
      <range min="0" max="1000"/>
      <default>0</default>
      <summary>Entry delay, in milliseconds</summary>
    </key>
    <key name="line-clear-delay" type="i">
      <range min="0" max="1000"/>
      <default>0</default>
      <summary>Line-clear delay, in milliseconds</summary>
    </key>
    <key name="lock-delay" type="i">
      <range min="0" max="5000"/>
      <default>500</default>
      <summary>Lock delay, in milliseconds</summary>
    </key>
    <key name="lock-resets" type="i">
      <range min="0" max="100"/>
      <default>15</default>
      <summary>Moves that reset the lock delay</summary>
    </key>
    <key name="best-sprint" type="d">
      <default>0.0</default>
      <summary>Best time for 40 lines, in seconds; 0 for none</summary>
    </key>
    <key name="best-marathon" type="i">
      <default>0</default>
      <summary>Best marathon score</summary>
    </key>
    <key name="personal-bests" type="a{sv}">
      <default>{}</default>
      <summary>The best result of each mode, with its splits</summary>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>The name that an opponent on the network sees; empty for the user’s own</summary>
    </key>
    <key name="duel-port" type="i">
      <range min="0" max="65535"/>
      <default>0</default>
      <summary>The port to host on; 0 for the usual one, or a free one if that is taken</summary>
    </key>
    <key name="duel-local-only" type="b">
      <default>false</default>
      <summary>Host for this computer alone</summary>
    </key>
    <key name="duel-announce" type="b">
      <default>true</default>
      <summary>List a hosted room on the local network</summary>
    </key>
    <key name="duel-address" type="s">
      <default>''</default>
      <summary>The address that was last joined</summary>
    </key>
    <key name="skin" enum="io.github.minoscope.Minoscope.Skin">
      <default>'bevel'</default>
      <summary>How cells look</summary>
    </key>
    <key name="skin-image" type="s">
      <default>''</default>
      <summary>URI of the user’s own skin</summary>
    </key>
    <key name="volume" type="i">
      <range min="0" max="100"/>
      <default>60</default>
      <summary>Volume, in percent</summary>
    </key>
    <key name="color-scheme" enum="io.github.minoscope.Minoscope.ColorScheme">
      <default>'default'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="review-library" type="b">
      <default>true</default>
      <summary>Review the library’s games in the background</summary>
    </key>
    <key name="my-account" type="s">
      <default>''</default>
      <summary>The account that the library knows as the user’s, on whose side reviews open</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs of recent files, newest first</summary>
    </key>
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>Window height</summary>
    </key>
    <key name="settings-version" type="i">
      <default>1</default>
      <summary>The version that the stored settings have been brought up to</summary>
    </key>
    <!-- Of version 1, and only read to migrate them. -->
    <key name="key-left" type="s">
      <default>'Left'</default>
      <summary>Key: left</summary>
    </key>
    <key name="key-right" type="s">
      <default>'Right'</default>
      <summary>Key: right</summary>
    </key>
    <key name="key-soft-drop" type="s">
      <default>'Down'</default>
      <summary>Key: soft drop</summary>
    </key>
    <key name="key-hard-drop" type="s">
      <default>'space'</default>
      <summary>Key: hard drop</summary>
    </key>
    <key name="key-turn-left" type="s">
      <default>'z'</default>
      <summary>Key: turn left</summary>
    </key>
    <key name="key-turn-right" type="s">
      <default>'x'</default>
      <summary>Key: turn right</summary>
    </key>
    <key name="key-turn-180" type="s">
      <default>'a'</default>
      <summary>Key: turn 180</summary>
    </key>
    <key name="key-hold" type="s">
      <default>'c'</default>
      <summary>Key: hold</summary>
    </key>
    <key name="second-key-left" type="s">
      <default>'j'</default>
      <summary>Second player’s key: left</summary>
    </key>
    <key name="second-key-right" type="s">
      <default>'l'</default>
      <summary>Second player’s key: right</summary>
    </key>
    <key name="second-key-soft-drop" type="s">
      <default>'k'</default>
      <summary>Second player’s key: soft drop</summary>
    </key>
    <key name="second-key-hard-drop" type="s">
      <default>'i'</default>
      <summary>Second player’s key: hard drop</summary>
    </key>
    <key name="second-key-turn-left" type="s">
      <default>'u'</default>
      <summary>Second player’s key: turn left</summary>
    </key>
    <key name="second-key-turn-right" type="s">
      <default>'o'</default>
      <summary>Second player’s key: turn right</summary>
    </key>
    <key name="second-key-turn-180" type="s">
      <default>'y'</default>
      <summary>Second player’s key: turn 180</summary>
    </key>
    <key name="second-key-hold" type="s">
      <default>'h'</default>
      <summary>Second player’s key: hold</summary>
    </key>
    <key name="das" type="i">
      <range min="0" max="500"/>
      <default>167</default>
      <summary>DAS, in milliseconds</summary>
    </key>
    <key name="arr" type="i">
      <range min="0" max="200"/>
      <default>33</default>
      <summary>ARR, in milliseconds</summary>
    </key>
    <key name="das-cut" type="i">
      <range min="0" max="500"/>
      <default>0</default>
      <summary>DAS cut, in milliseconds</summary>
    </key>
  </schema>
</schemalist>
