<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="Lava" color="#a0a0a4">
  <property name="damage" type="float" default="20"/>
  <property name="solid" type="bool"/>
 </objecttype>
</objecttypes>
