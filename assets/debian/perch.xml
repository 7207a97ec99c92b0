<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jacky-skin">
    <comment>Jacky skin</comment>
    <sub-class-of type="application/zip"/>
    <icon name="perch"/>
    <glob pattern="*.jacky"/>
  </mime-type>
</mime-info>
