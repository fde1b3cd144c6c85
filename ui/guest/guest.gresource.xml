<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/guest">
    <file>ball.svg</file>
    <file>index.html</file>
    <file>page.css</file>
    <file>page.js</file>
  </gresource>
</gresources>
