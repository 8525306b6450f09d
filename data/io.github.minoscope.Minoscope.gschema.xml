<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="minoscope">
  <!-- The values are AdwColorScheme's. -->
  <enum id="io.github.minoscope.Minoscope.ColorScheme">
    <value nick="default" value="0"/>
    <value nick="force-light" value="1"/>
    <value nick="force-dark" value="4"/>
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
    <key name="color-scheme" enum="io.github.minoscope.Minoscope.ColorScheme">
      <default>'default'</default>
      <summary>Light or dark style</summary>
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
  </schema>
</schemalist>
