<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/numberbaseball/NumberBaseball">
    <file preprocess="xml-stripblanks">nb-about-dialog.ui</file>
    <file preprocess="xml-stripblanks">nb-board-page.ui</file>
    <file preprocess="xml-stripblanks">nb-career-card.ui</file>
    <file preprocess="xml-stripblanks">nb-career-page.ui</file>
    <file preprocess="xml-stripblanks">nb-career-sheet.ui</file>
    <file preprocess="xml-stripblanks">nb-chart.ui</file>
    <file preprocess="xml-stripblanks">nb-chips.ui</file>
    <file preprocess="xml-stripblanks">nb-clock-label.ui</file>
    <file preprocess="xml-stripblanks">nb-controls.ui</file>
    <file preprocess="xml-stripblanks">nb-digit-entry.ui</file>
    <file preprocess="xml-stripblanks">nb-facts-card.ui</file>
    <file preprocess="xml-stripblanks">nb-help-dialog.ui</file>
    <file preprocess="xml-stripblanks">nb-hint-list.ui</file>
    <file preprocess="xml-stripblanks">nb-hint-row.ui</file>
    <file preprocess="xml-stripblanks">nb-inning-row.ui</file>
    <file preprocess="xml-stripblanks">nb-keypad-key.ui</file>
    <file preprocess="xml-stripblanks">nb-keypad.ui</file>
    <file preprocess="xml-stripblanks">nb-notice-bar.ui</file>
    <file preprocess="xml-stripblanks">nb-paragraph.ui</file>
    <file preprocess="xml-stripblanks">nb-past-game-row.ui</file>
    <file preprocess="xml-stripblanks">nb-past-games-dialog.ui</file>
    <file preprocess="xml-stripblanks">nb-place-tile.ui</file>
    <file preprocess="xml-stripblanks">nb-preferences-dialog.ui</file>
    <file preprocess="xml-stripblanks">nb-question.ui</file>
    <file preprocess="xml-stripblanks">nb-recent-games.ui</file>
    <file preprocess="xml-stripblanks">nb-record-row.ui</file>
    <file preprocess="xml-stripblanks">nb-records-dialog.ui</file>
    <file preprocess="xml-stripblanks">nb-review-dialog.ui</file>
    <file preprocess="xml-stripblanks">nb-scoreboard.ui</file>
    <file preprocess="xml-stripblanks">nb-shortcuts-dialog.ui</file>
    <file preprocess="xml-stripblanks">nb-text-row.ui</file>
    <file preprocess="xml-stripblanks">nb-welcome.ui</file>
    <file preprocess="xml-stripblanks">nb-window.ui</file>
    <file>career.css</file>
    <file>coach.css</file>
    <file>style-dark.css</file>
    <file>style-hc.css</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/numberbaseball/NumberBaseball/icons">
    <file>scalable/apps/org.numberbaseball.NumberBaseball.svg</file>
  </gresource>
</gresources>
