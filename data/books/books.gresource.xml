<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/numberbaseball/NumberBaseball/books">
    <file>3-of-9.txt</file>
    <file>3-of-10.txt</file>
    <file>4-of-9.txt</file>
    <file>4-of-10.txt</file>
    <file>5-of-9.txt</file>
    <file>5-of-10.txt</file>
  </gresource>
</gresources>
