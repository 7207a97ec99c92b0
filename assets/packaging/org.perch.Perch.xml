<?xml version="1.0" encoding="UTF-8"?>
<!-- Only kinds that are pets and nothing else. To claim zips or GIFs could make Perch open all of them. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jacky-skin">
    <comment>Jacky skin</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.perch.Perch"/>
    <glob pattern="*.jacky"/>
  </mime-type>
  <mime-type type="model/x-vrm">
    <comment>VRM avatar</comment>
    <sub-class-of type="model/gltf-binary"/>
    <icon name="org.perch.Perch"/>
    <!-- VRML has this ending too, at the usual weight of 50. -->
    <glob pattern="*.vrm" weight="60"/>
  </mime-type>
  <mime-type type="model/x-vrm-animation">
    <comment>VRM animation</comment>
    <sub-class-of type="model/gltf-binary"/>
    <icon name="org.perch.Perch"/>
    <glob pattern="*.vrma"/>
  </mime-type>
</mime-info>
