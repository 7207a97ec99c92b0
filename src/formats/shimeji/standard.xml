<?xml version="1.0" encoding="UTF-8"?>
<!-- Actions and behaviours for a set that has only the 46 standard images. It may use Perch's own names. -->
<Mascot>
  <ActionList>
    <Action Name="Look" Type="Embedded" Class="Look"/>
    <Action Name="Offset" Type="Embedded" Class="Offset"/>
    <Action Name="Stand" Type="Stay" BorderType="Floor">
      <Animation>
        <Pose Image="shime1.png" ImageAnchor="64,128" Velocity="0,0" Duration="250"/>
      </Animation>
    </Action>
    <Action Name="Walk" Type="Move" BorderType="Floor">
      <Animation>
        <Pose Image="shime1.png" ImageAnchor="64,128" Velocity="-2,0" Duration="6"/>
        <Pose Image="shime2.png" ImageAnchor="64,128" Velocity="-2,0" Duration="6"/>
        <Pose Image="shime1.png" ImageAnchor="64,128" Velocity="-2,0" Duration="6"/>
        <Pose Image="shime3.png" ImageAnchor="64,128" Velocity="-2,0" Duration="6"/>
      </Animation>
    </Action>
    <Action Name="Run" Type="Move" BorderType="Floor">
      <Animation>
        <Pose Image="shime1.png" ImageAnchor="64,128" Velocity="-4,0" Duration="2"/>
        <Pose Image="shime2.png" ImageAnchor="64,128" Velocity="-4,0" Duration="2"/>
        <Pose Image="shime1.png" ImageAnchor="64,128" Velocity="-4,0" Duration="2"/>
        <Pose Image="shime3.png" ImageAnchor="64,128" Velocity="-4,0" Duration="2"/>
      </Animation>
    </Action>
    <Action Name="Sit" Type="Stay" BorderType="Floor">
      <Animation>
        <Pose Image="shime11.png" ImageAnchor="64,128" Velocity="0,0" Duration="250"/>
      </Animation>
    </Action>
    <Action Name="SitAndLookUp" Type="Stay" BorderType="Floor">
      <Animation>
        <Pose Image="shime26.png" ImageAnchor="64,128" Velocity="0,0" Duration="250"/>
      </Animation>
    </Action>
    <Action Name="Sprawl" Type="Stay" BorderType="Floor">
      <Animation>
        <Pose Image="shime21.png" ImageAnchor="64,128" Velocity="0,0" Duration="250"/>
      </Animation>
    </Action>
    <Action Name="SpinHead" Type="Animate" BorderType="Floor">
      <Animation>
        <Pose Image="shime26.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime15.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime27.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime16.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime28.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime17.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime29.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime11.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
      </Animation>
    </Action>
    <Action Name="Dangle" Type="Stay" BorderType="Floor">
      <Animation>
        <Pose Image="shime31.png" ImageAnchor="64,112" Velocity="0,0" Duration="5"/>
        <Pose Image="shime32.png" ImageAnchor="64,112" Velocity="0,0" Duration="15"/>
        <Pose Image="shime31.png" ImageAnchor="64,112" Velocity="0,0" Duration="5"/>
        <Pose Image="shime33.png" ImageAnchor="64,112" Velocity="0,0" Duration="15"/>
      </Animation>
    </Action>
    <Action Name="GrabWall" Type="Stay" BorderType="Wall">
      <Animation>
        <Pose Image="shime13.png" ImageAnchor="64,128" Velocity="0,0" Duration="250"/>
      </Animation>
    </Action>
    <Action Name="ClimbWall" Type="Move" BorderType="Wall">
      <Animation>
        <Pose Image="shime14.png" ImageAnchor="64,128" Velocity="0,0" Duration="16"/>
        <Pose Image="shime14.png" ImageAnchor="64,128" Velocity="0,-1" Duration="4"/>
        <Pose Image="shime12.png" ImageAnchor="64,128" Velocity="0,-1" Duration="4"/>
        <Pose Image="shime13.png" ImageAnchor="64,128" Velocity="0,-1" Duration="4"/>
        <Pose Image="shime13.png" ImageAnchor="64,128" Velocity="0,0" Duration="16"/>
        <Pose Image="shime13.png" ImageAnchor="64,128" Velocity="0,-2" Duration="4"/>
        <Pose Image="shime12.png" ImageAnchor="64,128" Velocity="0,-2" Duration="4"/>
        <Pose Image="shime14.png" ImageAnchor="64,128" Velocity="0,-2" Duration="4"/>
      </Animation>
    </Action>
    <Action Name="ClimbCeiling" Type="Move" BorderType="Ceiling">
      <Animation>
        <Pose Image="shime25.png" ImageAnchor="64,48" Velocity="0,0" Duration="16"/>
        <Pose Image="shime25.png" ImageAnchor="64,48" Velocity="-1,0" Duration="4"/>
        <Pose Image="shime23.png" ImageAnchor="64,48" Velocity="-1,0" Duration="4"/>
        <Pose Image="shime24.png" ImageAnchor="64,48" Velocity="-1,0" Duration="4"/>
        <Pose Image="shime24.png" ImageAnchor="64,48" Velocity="0,0" Duration="16"/>
        <Pose Image="shime24.png" ImageAnchor="64,48" Velocity="-2,0" Duration="4"/>
        <Pose Image="shime23.png" ImageAnchor="64,48" Velocity="-2,0" Duration="4"/>
        <Pose Image="shime25.png" ImageAnchor="64,48" Velocity="-2,0" Duration="4"/>
      </Animation>
    </Action>
    <Action Name="Jumping" Type="Embedded" Class="Jump">
      <Animation>
        <Pose Image="shime22.png" ImageAnchor="64,128" Velocity="0,0" Duration="250"/>
      </Animation>
    </Action>
    <Action Name="Falling" Type="Embedded" Class="Fall">
      <Animation>
        <Pose Image="shime4.png" ImageAnchor="64,128" Velocity="0,0" Duration="250"/>
      </Animation>
    </Action>
    <Action Name="Bouncing" Type="Animate" BorderType="Floor">
      <Animation>
        <Pose Image="shime18.png" ImageAnchor="64,128" Velocity="0,0" Duration="4"/>
        <Pose Image="shime19.png" ImageAnchor="64,128" Velocity="0,0" Duration="4"/>
      </Animation>
    </Action>
    <Action Name="Trip" Type="Animate" BorderType="Floor">
      <Animation>
        <Pose Image="shime19.png" ImageAnchor="64,128" Velocity="0,0" Duration="8"/>
        <Pose Image="shime18.png" ImageAnchor="64,128" Velocity="0,0" Duration="4"/>
        <Pose Image="shime20.png" ImageAnchor="64,128" Velocity="0,0" Duration="4"/>
        <Pose Image="shime20.png" ImageAnchor="64,128" Velocity="0,0" Duration="10"/>
        <Pose Image="shime19.png" ImageAnchor="64,128" Velocity="0,0" Duration="4"/>
      </Animation>
    </Action>
    <Action Name="Split" Type="Embedded" Class="Breed" BornX="-16" BornBehavior="Fall">
      <Animation>
        <Pose Image="shime42.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime43.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime44.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime45.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
        <Pose Image="shime46.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/>
      </Animation>
    </Action>
    <Action Name="Dragged" Type="Sequence" Loop="true">
      <Action Type="Embedded" Class="Dragged">
        <Animation Condition="#{FootX - pet.x &lt; -50}"><Pose Image="shime9.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation>
        <Animation Condition="#{FootX - pet.x &lt; -30}"><Pose Image="shime7.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation>
        <Animation Condition="#{FootX - pet.x &lt; -10}"><Pose Image="shime5.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation>
        <Animation Condition="#{FootX - pet.x &lt; 10}"><Pose Image="shime1.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation>
        <Animation Condition="#{FootX - pet.x &lt; 30}"><Pose Image="shime6.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation>
        <Animation Condition="#{FootX - pet.x &lt; 50}"><Pose Image="shime8.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation>
        <Animation><Pose Image="shime10.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation>
      </Action>
    </Action>
    <Action Name="Fall" Type="Sequence">
      <ActionReference Name="Falling" InitialVX="${pet.fling_x}" InitialVY="${pet.fling_y}"/>
      <ActionReference Name="Bouncing" Condition="${on.floor}"/>
      <ActionReference Name="GrabWall" Condition="${on.wall}" Duration="50"/>
    </Action>
    <Action Name="ChaseMouse" Type="Sequence">
      <ActionReference Name="Run" TargetX="#{cursor.x}"/>
      <ActionReference Name="SitAndLookUp" Duration="75"/>
    </Action>
    <Action Name="ToTheWall" Type="Sequence">
      <ActionReference Name="Run" TargetX="${pet.x &lt; screen.left + screen.width / 2 ? screen.left : screen.right}"/>
      <ActionReference Name="ClimbWall" TargetY="${pet.y - 80}"/>
    </Action>
    <Action Name="UpTheScreen" Type="Sequence">
      <ActionReference Name="ClimbWall" TargetY="${screen.top + 64}"/>
      <ActionReference Name="Offset" Y="-64"/>
      <ActionReference Name="Look"/>
      <ActionReference Name="ClimbCeiling" TargetX="${pet.x + (pet.faces_right ? 1 : -1) * (100 + 400 * random())}"/>
      <ActionReference Name="Falling"/>
      <ActionReference Name="Bouncing"/>
    </Action>
    <Action Name="ToAWindow" Type="Sequence">
      <ActionReference Name="Jumping" TargetX="${pet.x &lt; window.left ? window.left : window.right}" TargetY="${min(window.bottom, window.top + 200)}"/>
      <ActionReference Name="GrabWall" Duration="25"/>
    </Action>
    <Action Name="UpAWindow" Type="Sequence">
      <ActionReference Name="ClimbWall" TargetY="${window.top + 64}"/>
      <ActionReference Name="Offset" Y="${window.top - pet.y}"/>
      <ActionReference Name="Walk" TargetX="${pet.x + (pet.faces_right ? 80 : -80)}"/>
    </Action>
    <Action Name="LeapOff" Type="Sequence">
      <ActionReference Name="Falling" InitialVX="${pet.faces_right ? -8 : 8}" InitialVY="-5"/>
      <ActionReference Name="Bouncing" Condition="${on.floor}"/>
      <ActionReference Name="GrabWall" Condition="${on.wall}" Duration="50"/>
    </Action>
    <Action Name="HopDown" Type="Sequence">
      <ActionReference Name="Walk" TargetX="${pet.faces_right ? window.right : window.left}"/>
      <ActionReference Name="Falling" InitialVX="${pet.faces_right ? 9 : -9}" InitialVY="-15"/>
      <ActionReference Name="Bouncing" Condition="${on.floor}"/>
      <ActionReference Name="GrabWall" Condition="${on.wall}" Duration="50"/>
    </Action>
  </ActionList>
  <BehaviorList>
    <Behavior Name="Fall" Frequency="0"/>
    <Behavior Name="Dragged" Frequency="0"/>
    <Condition Condition="#{on.floor}">
      <Behavior Name="Stand" Frequency="150" Duration="${100 + 300 * random()}" Hidden="true"/>
      <Behavior Name="Sit" Frequency="120" Duration="${100 + 300 * random()}"/>
      <Behavior Name="Sprawl" Frequency="50" Duration="${100 + 300 * random()}"/>
      <Behavior Name="Dangle" Frequency="120" Duration="${100 + 300 * random()}" Condition="#{on.window.top}"/>
      <Behavior Name="SpinHead" Frequency="25"/>
      <Behavior Name="Trip" Frequency="15"/>
      <Behavior Name="Walk" Frequency="200" TargetX="${on.window.top ? window.left + 40 + (window.width - 80) * random() : screen.left + 64 + (screen.width - 128) * random()}"/>
      <Behavior Name="Run" Frequency="80" TargetX="${on.window.top ? window.left + 40 + (window.width - 80) * random() : screen.left + 64 + (screen.width - 128) * random()}"/>
      <Behavior Name="ChaseMouse" Frequency="25" Condition="#{on.screen.bottom}"/>
      <Behavior Name="Split" Frequency="20"/>
      <Behavior Name="ToTheWall" Frequency="50" Condition="#{on.screen.bottom}"/>
      <Behavior Name="HopDown" Frequency="70" Condition="#{on.window.top}" Hidden="true"/>
      <Behavior Name="ToAWindow" Frequency="200" Condition="#{!on.window.top &amp;&amp; (pet.x &lt; window.left || pet.x > window.right) &amp;&amp; abs(pet.y - window.bottom) &lt; 400}" Hidden="true"/>
    </Condition>
    <Condition Condition="#{on.wall}">
      <Behavior Name="UpTheScreen" Frequency="60" Condition="#{on.screen.left || on.screen.right}" Hidden="true"/>
      <Behavior Name="UpAWindow" Frequency="200" Condition="#{on.window.left || on.window.right}" Hidden="true"/>
      <Behavior Name="LeapOff" Frequency="40" Hidden="true"/>
    </Condition>
  </BehaviorList>
</Mascot>
