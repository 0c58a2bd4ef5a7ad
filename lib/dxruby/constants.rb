# frozen_string_literal: true

module DXRuby
  VERSION = '1.4.7'

  # rubocop:disable Style/MutableConstant -- DXRuby leaves these unfrozen, and games change them
  C_BLACK = [255, 0, 0, 0]
  C_WHITE = [255, 255, 255, 255]
  C_RED = [255, 255, 0, 0]
  C_GREEN = [255, 0, 255, 0]
  C_BLUE = [255, 0, 0, 255]
  C_YELLOW = [255, 255, 255, 0]
  C_CYAN = [255, 0, 255, 255]
  C_MAGENTA = [255, 255, 0, 255]
  C_DEFAULT = [0, 0, 0, 0]
  # rubocop:enable Style/MutableConstant

  # Each run of names counts up from its number. A slash joins names for the same number.
  # The keys are DirectInput's scan codes.
  {
    FORMAT: { 0 => 'BMP JPEG/JPG', 3 => 'PNG DDS' },
    TEXF: { 1 => 'POINT LINEAR', 7 => 'GAUSSIANQUAD' },
    WAVE: { 0 => 'RECT SIN SAW TRI' },
    TYPE: { 0 => 'MIDI WAV' },
    M: { 0 => 'LBUTTON RBUTTON MBUTTON' },
    P: {
      0 => 'LEFT/L_LEFT RIGHT/L_RIGHT UP/L_UP DOWN/L_DOWN',
      4 => Array.new(16) { |number| "BUTTON#{number}" }.join(' '),
      20 => 'D_LEFT D_RIGHT D_UP D_DOWN R_LEFT R_RIGHT R_UP R_DOWN'
    },
    IDC: {
      32_512 => 'ARROW IBEAM WAIT CROSS UPARROW',
      32_640 => 'SIZE ICON SIZENWSE SIZENESW SIZEWE SIZENS SIZEALL',
      32_648 => 'NO HAND APPSTARTING HELP'
    },
    K: {
      1 => 'ESCAPE 1 2 3 4 5 6 7 8 9 0 MINUS EQUALS BACK/BACKSPACE TAB',
      16 => 'Q W E R T Y U I O P LBRACKET RBRACKET RETURN LCONTROL',
      30 => 'A S D F G H J K L SEMICOLON APOSTROPHE GRAVE LSHIFT BACKSLASH',
      44 => 'Z X C V B N M COMMA PERIOD SLASH RSHIFT MULTIPLY/NUMPADSTAR LMENU/LALT SPACE CAPITAL/CAPSLOCK',
      59 => 'F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NUMLOCK SCROLL',
      71 => 'NUMPAD7 NUMPAD8 NUMPAD9 SUBTRACT/NUMPADMINUS NUMPAD4 NUMPAD5 NUMPAD6 ADD/NUMPADPLUS',
      79 => 'NUMPAD1 NUMPAD2 NUMPAD3 NUMPAD0 DECIMAL/NUMPADPERIOD',
      86 => 'OEM_102 F11 F12', 100 => 'F13 F14 F15',
      112 => 'KANA', 115 => 'ABNT_C1', 121 => 'CONVERT', 123 => 'NOCONVERT', 125 => 'YEN ABNT_C2',
      141 => 'NUMPADEQUALS', 144 => 'PREVTRACK/CIRCUMFLEX AT COLON UNDERLINE KANJI STOP AX UNLABELED',
      153 => 'NEXTTRACK', 156 => 'NUMPADENTER RCONTROL', 160 => 'MUTE CALCULATOR PLAYPAUSE',
      164 => 'MEDIASTOP', 174 => 'VOLUMEDOWN', 176 => 'VOLUMEUP', 178 => 'WEBHOME NUMPADCOMMA',
      181 => 'DIVIDE/NUMPADSLASH', 183 => 'SYSRQ RMENU/RALT', 197 => 'PAUSE',
      199 => 'HOME UP/UPARROW PRIOR/PGUP', 203 => 'LEFT/LEFTARROW', 205 => 'RIGHT/RIGHTARROW',
      207 => 'END DOWN/DOWNARROW NEXT/PGDN INSERT DELETE',
      219 => 'LWIN RWIN APPS POWER SLEEP', 227 => 'WAKE',
      229 => 'WEBSEARCH WEBFAVORITES WEBREFRESH WEBSTOP WEBFORWARD WEBBACK MYCOMPUTER MAIL MEDIASELECT'
    }
  }.each do |prefix, runs|
    runs.each do |first, run|
      run.split.each_with_index do |synonyms, index|
        synonyms.split('/').each { |name| const_set("#{prefix}_#{name}", first + index) }
      end
    end
  end
end
