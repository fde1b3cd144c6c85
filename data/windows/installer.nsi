; For one user, with no administrator. The stored games and the preferences are elsewhere, and stay.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\NumberBaseball"
!define GAME "$INSTDIR\bin\number-baseball.exe"
!define KOREAN_NAME "숫자 야구"
!define ENGLISH_NAME "Number Baseball"

Name "$(name)"
BrandingText " "
OutFile "${WORK}/NumberBaseball-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\NumberBaseball"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "${WORK}/game/data/windows/app.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(games_stay)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows's display language chooses. The first is for every other language.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
LangString name ${LANG_ENGLISH} "${ENGLISH_NAME}"
LangString name ${LANG_KOREAN} "${KOREAN_NAME}"
LangString welcome ${LANG_ENGLISH} "This installs Number Baseball for you alone, and adds it to the Start menu. Games that you have played stay."
LangString welcome ${LANG_KOREAN} "숫자 야구를 현재 사용자용으로 설치하고 시작 메뉴에 넣습니다. 저장된 게임은 그대로 남습니다."
LangString games_stay ${LANG_ENGLISH} "This removes Number Baseball. Your games and preferences stay."
LangString games_stay ${LANG_KOREAN} "숫자 야구를 제거합니다. 저장된 게임과 설정은 그대로 남습니다."
LangString running ${LANG_ENGLISH} "Number Baseball is running. Please close it, then try again."
LangString running ${LANG_KOREAN} "숫자 야구가 실행 중입니다. 게임을 닫은 뒤 다시 시도해주세요."

; A running program's file cannot be opened for writing. A silent run gives up, with status 2.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDCANCEL'
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitForPrograms
    !insertmacro WaitUntilClosed "${GAME}"
    !insertmacro WaitUntilClosed "$INSTDIR\bin\number-baseball-cli.exe"
!macroend

Section
    !insertmacro WaitForPrograms
    ; Only the former version knows which files it had.
    ReadRegStr $0 HKCU "${KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${WORK}/NumberBaseball/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\$(name).lnk" "${GAME}"
    WriteRegStr HKCU "${KEY}" DisplayName "$(name)"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KIBIBYTES}
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitForPrograms
    Delete "$SMPROGRAMS\${KOREAN_NAME}.lnk"
    Delete "$SMPROGRAMS\${ENGLISH_NAME}.lnk"
    !include "${WORK}/removals.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
