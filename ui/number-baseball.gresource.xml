<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/numberbaseball/NumberBaseball">
    <file preprocess="xml-stripblanks">coach/nb-coach-panel.ui</file>
    <file preprocess="xml-stripblanks">coach/nb-inning-reasons.ui</file>
    <file preprocess="xml-stripblanks">coach/nb-inning-row.ui</file>
    <file preprocess="xml-stripblanks">coach/nb-review-dialog.ui</file>
    <file preprocess="xml-stripblanks">coach/nb-split-picture.ui</file>
    <file preprocess="xml-stripblanks">dialogs/nb-about-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/nb-help-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/nb-preferences-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/nb-question.ui</file>
    <file preprocess="xml-stripblanks">dialogs/nb-save-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/nb-shortcuts-dialog.ui</file>
    <file preprocess="xml-stripblanks">modes/nb-challenge-dialog.ui</file>
    <file preprocess="xml-stripblanks">modes/nb-challenge-maker.ui</file>
    <file preprocess="xml-stripblanks">modes/nb-days-dialog.ui</file>
    <file preprocess="xml-stripblanks">modes/nb-mode-tile.ui</file>
    <file preprocess="xml-stripblanks">modes/nb-modes-dialog.ui</file>
    <file preprocess="xml-stripblanks">modes/nb-title-button.ui</file>
    <file preprocess="xml-stripblanks">nb-window.ui</file>
    <file preprocess="xml-stripblanks">pages/board/nb-board-page.ui</file>
    <file preprocess="xml-stripblanks">pages/board/nb-mode-bar.ui</file>
    <file preprocess="xml-stripblanks">pages/board/nb-welcome.ui</file>
    <file preprocess="xml-stripblanks">pages/duel/nb-duel-lists.ui</file>
    <file preprocess="xml-stripblanks">pages/duel/nb-duel-page.ui</file>
    <file preprocess="xml-stripblanks">pages/duel/nb-duel-setup.ui</file>
    <file preprocess="xml-stripblanks">pages/duel/nb-handover.ui</file>
    <file preprocess="xml-stripblanks">pages/lesson/nb-lesson-list.ui</file>
    <file preprocess="xml-stripblanks">pages/lesson/nb-lesson-page.ui</file>
    <file preprocess="xml-stripblanks">pages/nb-ending.ui</file>
    <file preprocess="xml-stripblanks">pages/practice/nb-practice-page.ui</file>
    <file preprocess="xml-stripblanks">pages/reverse/nb-answer-list.ui</file>
    <file preprocess="xml-stripblanks">pages/reverse/nb-answer-pad.ui</file>
    <file preprocess="xml-stripblanks">pages/reverse/nb-reverse-page.ui</file>
    <file preprocess="xml-stripblanks">pages/room/nb-guest-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/room/nb-guests-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/room/nb-invitation.ui</file>
    <file preprocess="xml-stripblanks">pages/room/nb-own-game.ui</file>
    <file preprocess="xml-stripblanks">pages/room/nb-room-board.ui</file>
    <file preprocess="xml-stripblanks">pages/room/nb-room-page.ui</file>
    <file preprocess="xml-stripblanks">pages/season/nb-certificate-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/season/nb-season-page.ui</file>
    <file preprocess="xml-stripblanks">pages/teams/nb-line-up-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/teams/nb-team-card.ui</file>
    <file preprocess="xml-stripblanks">pages/teams/nb-teams-page.ui</file>
    <file preprocess="xml-stripblanks">pages/teams/nb-teams-setup.ui</file>
    <file preprocess="xml-stripblanks">players/nb-card-dialog.ui</file>
    <file preprocess="xml-stripblanks">players/nb-player-list.ui</file>
    <file preprocess="xml-stripblanks">players/nb-players-dialog.ui</file>
    <file preprocess="xml-stripblanks">players/nb-seat-dialog.ui</file>
    <file preprocess="xml-stripblanks">records/nb-career-card.ui</file>
    <file preprocess="xml-stripblanks">records/nb-career-page.ui</file>
    <file preprocess="xml-stripblanks">records/nb-career-sheet.ui</file>
    <file preprocess="xml-stripblanks">records/nb-figure.ui</file>
    <file preprocess="xml-stripblanks">records/nb-mode-records.ui</file>
    <file preprocess="xml-stripblanks">records/nb-recent-games.ui</file>
    <file preprocess="xml-stripblanks">records/nb-record-row.ui</file>
    <file preprocess="xml-stripblanks">records/nb-records-dialog.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-chart.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-choice-row.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-digit-entry.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-guess-panel.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-hint-list.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-hint-row.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-keypad-key.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-keypad.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-lamps.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-marked-code.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-notepad.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-notice-bar.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-paragraph.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-result-chips.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-scoreboard.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-scrolled-body.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-share-button.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-slots.ui</file>
    <file preprocess="xml-stripblanks">widgets/nb-text-row.ui</file>
    <file preprocess="xml-stripblanks">worksheet/nb-paper-row.ui</file>
    <file preprocess="xml-stripblanks">worksheet/nb-progress-line.ui</file>
    <file preprocess="xml-stripblanks">worksheet/nb-worksheet-dialog.ui</file>
    <file>board.css</file>
    <file>toolkit.css</file>
    <file>career.css</file>
    <file>coach.css</file>
    <file>dark.css</file>
    <file>high-contrast.css</file>
    <file>modes.css</file>
    <file>players.css</file>
    <file>room.css</file>
    <file>teams.css</file>
    <file>main.css</file>
  </gresource>
  <!-- Where GTK looks by itself: adding a path makes it read the whole icon theme a second time. -->
  <gresource prefix="/org/gtk/libgtk/icons">
    <file>scalable/apps/org.numberbaseball.NumberBaseball.svg</file>
    <!-- rsvg-convert -w 48 -h 48 of the icon above. -->
    <file alias="48x48/apps/nb-window.png">icons/nb-window.png</file>
    <file alias="scalable/actions/nb-mode-challenge-symbolic.svg">icons/nb-mode-challenge-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-daily-symbolic.svg">icons/nb-mode-daily-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-duel-symbolic.svg">icons/nb-mode-duel-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-evasive-symbolic.svg">icons/nb-mode-evasive-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-lesson-symbolic.svg">icons/nb-mode-lesson-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-practice-symbolic.svg">icons/nb-mode-practice-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-puzzle-symbolic.svg">icons/nb-mode-puzzle-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-reverse-symbolic.svg">icons/nb-mode-reverse-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-season-symbolic.svg">icons/nb-mode-season-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-solo-symbolic.svg">icons/nb-mode-solo-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-room-symbolic.svg">icons/nb-mode-room-symbolic.svg</file>
    <file alias="scalable/actions/nb-mode-teams-symbolic.svg">icons/nb-mode-teams-symbolic.svg</file>
    <file alias="scalable/actions/nb-opponent-friend-symbolic.svg">icons/nb-opponent-friend-symbolic.svg</file>
    <file alias="scalable/actions/nb-worksheet-symbolic.svg">icons/nb-worksheet-symbolic.svg</file>
  </gresource>
</gresources>
