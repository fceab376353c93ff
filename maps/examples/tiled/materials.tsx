<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="materials" tilewidth="128" tileheight="128" tilecount="5" columns="0">
 <tile id="0">
  <image source="../../../textures/materials/ashlar.png"/>
 </tile>
 <tile id="1">
  <image source="../../../textures/materials/flagstones.png"/>
 </tile>
 <tile id="2">
  <image source="../../../textures/materials/coffer.png"/>
 </tile>
 <tile id="3">
  <image source="../../../textures/materials/door.png"/>
 </tile>
 <tile id="4">
  <image source="../../../textures/materials/moss.png"/>
 </tile>
</tileset>
