<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.longwatch.Longwatch</id>
  <name>Longwatch</name>
  <summary>Defend the Earth against an invasion that plans and learns</summary>
  <developer id="games.longwatch">
    <name>The Longwatch project</name>
  </developer>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND CC-BY-4.0 AND LGPL-2.1-or-later</project_license>
  <description>
    <p>
      Build bases on the real globe, intercept UFOs and send squads to the wrecks. The alien Overmind plans and
      learns, and knows only what its ships have seen.
    </p>
    <p>A squad scouts, suppresses, flanks and breaches by itself, and you can step in at any moment.</p>
  </description>
  <launchable type="desktop-id">longwatch.desktop</launchable>
  <provides>
    <binary>longwatch</binary>
    <binary>longwatch-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
