<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wartable.WarTable</id>
  <name>War Table</name>
  <summary>Run the wars of a tabletop role-playing campaign</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The War Table contributors</developer_name>
  <description>
    <p>
      War Table is for the game master who runs a war. March armies across a map, lay sieges, and fight battles with
      the dice that your players roll.
    </p>
    <ul>
      <li>Imports rosters from spreadsheets, generated worlds and Foundry characters</li>
      <li>Prints sheets, cards and maps</li>
      <li>Shows the players only what they know, on a second screen</li>
      <li>Saves every action as it happens, and undoes any of them</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.wartable.WarTable.desktop</launchable>
  <provides>
    <binary>wartable</binary>
    <mediatype>application/x-wartable</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
