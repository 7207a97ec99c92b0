<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.perch.Perch</id>
  <name>Perch</name>
  <summary>Pets that walk and jump on your windows</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer id="org.perch"><name>The Perch authors</name></developer>
  <description>
    <p>Perch puts pets on your desktop. They fetch a ball across your windows, make friends, nap, remind you of things, and have a furnished home in 3D or VR.</p>
    <p>It also runs Shimeji, Codex pets, eSheep, GIFs, Aseprite files, glTF models and VRM avatars, and reloads a pet while you draw it.</p>
  </description>
  <launchable type="desktop-id">org.perch.Perch.desktop</launchable>
  <provides><binary>perch</binary></provides>
  <content_rating type="oars-1.1"/>
</component>
