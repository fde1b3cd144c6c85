<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.numberbaseball.NumberBaseball" path="/org/numberbaseball/NumberBaseball/">
    <key name="digits" type="i">
      <range min="3" max="5"/>
      <default>3</default>
      <summary>How many digits the secret has</summary>
    </key>
    <key name="allow-zero" type="b">
      <default>false</default>
      <summary>Whether 0 is one of the digits</summary>
    </key>
    <key name="language" type="s">
      <choices>
        <choice value="auto"/>
        <choice value="ko"/>
        <choice value="en"/>
      </choices>
      <default>'auto'</default>
      <summary>The window's language, from the next launch on</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="auto"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'auto'</default>
      <summary>Whether the window is light, dark or as the desktop</summary>
    </key>
    <key name="puzzle-level" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="normal"/>
        <choice value="hard"/>
      </choices>
      <default>'easy'</default>
      <summary>The level of the next puzzle</summary>
    </key>
    <key name="lessons-done" type="as">
      <default>[]</default>
      <summary>The lessons that were finished in release 1.0.0, until they move into the stored progress</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether throws and home runs are heard</summary>
    </key>
    <key name="show-clock" type="b">
      <default>true</default>
      <summary>Whether the scoreboard shows the clock</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(460, 680)</default>
      <summary>The window's width and height when it is not maximized</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-candidates" type="b">
      <default>false</default>
      <summary>Whether the coach's count and grid stay in view while playing</summary>
    </key>
    <key name="keep-records" type="b">
      <default>false</default>
      <summary>Whether finished games are kept as a career for the unnamed player</summary>
    </key>
    <key name="player" type="i">
      <range min="1" max="41"/>
      <default>1</default>
      <summary>The slot of the player who was last chosen in the window</summary>
    </key>
  </schema>
</schemalist>
