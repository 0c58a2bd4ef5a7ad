<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="400" tileheight="340" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="160" height="150" source="art/torii.png"/>
 </tile>
 <tile id="1">
  <image width="40" height="64" source="art/lantern.png"/>
 </tile>
 <tile id="2">
  <image width="16" height="40" source="art/post.png"/>
 </tile>
 <tile id="3">
  <image width="96" height="16" source="art/raft.png"/>
 </tile>
 <tile id="4">
  <image width="220" height="220" source="art/maple.png"/>
 </tile>
 <tile id="5">
  <image width="400" height="340" source="art/bough.png"/>
 </tile>
 <tile id="6">
  <image width="112" height="84" source="art/boss.png"/>
 </tile>
</tileset>
