<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/guest">
    <file>index.html</file>
  </gresource>
</gresources>
