# frozen_string_literal: true

require 'fiddle/import'
require 'tmpdir'

# Windows' own desktop, with the mouse and keyboard worked through the words of xdotool that the tests use.
class WindowsDesktop
  # The calls that it takes.
  module System
    extend Fiddle::Importer
    dlload 'user32', 'gdi32', 'kernel32'
    ['void* GetForegroundWindow()', 'int GetWindowTextW(void*, void*, int)',
     'int GetClientRect(void*, void*)',
     'int GetWindowRect(void*, void*)', 'int ClientToScreen(void*, void*)', 'int GetCursorPos(void*)',
     'int SetCursorPos(int, int)', 'int SetWindowPos(void*, void*, int, int, int, int, int)',
     'void mouse_event(int, int, int, int, void*)', 'void keybd_event(int, int, int, void*)',
     'int MapVirtualKeyW(int, int)', 'short VkKeyScanW(short)', 'int GetSystemMetrics(int)',
     'void* GetDC(void*)', 'int ReleaseDC(void*, void*)', 'int GetPixel(void*, int, int)',
     'int OpenClipboard(void*)', 'int EmptyClipboard()', 'int CloseClipboard()',
     'void* GetClipboardData(int)', 'void* SetClipboardData(int, void*)', 'void* LocalAlloc(int, size_t)',
     'void* GlobalLock(void*)', 'int GlobalUnlock(void*)', 'int lstrlenW(void*)'].each { extern _1 }
  end

  WIDTH, HEIGHT = [0, 1].map { System.GetSystemMetrics(_1) }
  COMMANDS = %w[click getmouselocation getwindowfocus getwindowgeometry getwindowname key keydown keyup
                mousedown mousemove mousemove_relative mouseup sleep type windowmove windowsize].freeze
  KEYS = { 'BackSpace' => 0x08, 'Tab' => 0x09, 'Return' => 0x0D, 'shift' => 0x10, 'ctrl' => 0x11,
           'alt' => 0x12, 'Escape' => 0x1B, 'space' => 0x20, 'Left' => 0x25, 'Up' => 0x26, 'Right' => 0x27,
           'Down' => 0x28, 'F4' => 0x73 }.freeze
  UNICODE_TEXT = 13
  ARROWS = 0x25..0x28
  # The flags and the data of mouse_event, for each of X11's buttons.
  BUTTONS = { 1 => [[0x02, 0], [0x04, 0]], 3 => [[0x08, 0], [0x10, 0]], 4 => [[0x800, 120]],
              5 => [[0x800, -120]] }.freeze

  def self.shared = @shared ||= new

  # There is one keyboard for all the test files that run at once.
  def initialize
    @turn = File.new(File.join(Dir.tmpdir, 'kagari-desktop.lock'), 'a').tap { _1.flock(File::LOCK_EX) }
  end

  def environment = {}

  def xdotool(*words)
    commands = words.slice_before { COMMANDS.include?(_1) }
    commands.map { |name, *rest| send("do_#{name}", *(rest - ['--sync'])) }.last
  end

  def color_at(x, y)
    screen = System.GetDC(nil)
    [System.GetPixel(screen, x, y)].pack('L').bytes.first(3).tap { System.ReleaseDC(nil, screen) }
  end

  def corner(window) = numbers(2) { System.ClientToScreen(window, _1) }

  def pasted
    clipboard do
      next '' if (memory = System.GetClipboardData(UNICODE_TEXT)).null?

      text = System.GlobalLock(memory).then { _1[0, System.lstrlenW(_1) * 2] }
      System.GlobalUnlock(memory)
      text.encode('UTF-8', 'UTF-16LE', universal_newline: true)
    end
  end

  def with_copied(text)
    bytes = "#{text}\0".gsub("\n", "\r\n").encode('UTF-16LE').b
    memory = System.LocalAlloc(0, bytes.size).tap { _1[0, bytes.size] = bytes }
    clipboard { System.EmptyClipboard && System.SetClipboardData(UNICODE_TEXT, memory) }
    yield
  end

  private

  def clipboard
    sleep 0.01 while System.OpenClipboard(nil).zero?
    yield
  ensure
    System.CloseClipboard
  end

  def numbers(count) = ("\0" * 4 * count).b.tap { yield _1 }.unpack('l*')
  def pointer = numbers(2) { System.GetCursorPos(_1) }
  def inside(window) = numbers(4) { System.GetClientRect(window, _1) }.last(2)

  def do_sleep(seconds) = sleep(seconds)
  def do_getwindowfocus(_flag) = System.GetForegroundWindow.to_i.to_s
  def do_getwindowgeometry(window) = inside(window).join('x')
  def do_getmouselocation = pointer.join(' ')
  def do_mousemove_relative(x, y) = do_mousemove(*pointer.zip([x, y]).map(&:sum))
  def do_windowmove(window, x, y) = System.SetWindowPos(window, nil, x, y, 0, 0, 0x05)

  def do_getwindowname(window)
    name = ("\0" * 1024).b
    name[0, System.GetWindowTextW(window, name, 512) * 2].encode('UTF-8', 'UTF-16LE')
  end

  def do_windowsize(window, width, height)
    left, top, right, bottom = numbers(4) { System.GetWindowRect(window, _1) }
    inner = inside(window)
    System.SetWindowPos(window, nil, 0, 0, width + right - left - inner[0], height + bottom - top - inner[1],
                        0x06)
  end

  def do_mousemove(*window, x, y)
    left, top = window.empty? ? [0, 0] : corner(window.last)
    System.SetCursorPos(left + x, top + y)
    System.mouse_event(0x01, 0, 0, 0, nil)
  end

  def do_click(*repeat, button)
    (BUTTONS.fetch(button) * (repeat.last || 1)).each do |flags, data|
      System.mouse_event(flags, 0, 0, data, nil)
    end
  end

  def do_mousedown(button) = System.mouse_event(BUTTONS.fetch(button).dig(0, 0), 0, 0, 0, nil)
  def do_mouseup(button) = System.mouse_event(BUTTONS.fetch(button).dig(1, 0), 0, 0, 0, nil)

  # A keyboard repeats the last key that went down, and Windows does not.
  def do_keydown(name)
    @repeater&.kill&.join
    press(code_of(name), 0)
    @repeater = Thread.new { sleep(0.5) && loop { press(code_of(name), 0).then { sleep 0.05 } } }
  end

  def do_keyup(name)
    @repeater&.kill&.join
    press(code_of(name), 2)
  end

  def do_key(*chords) = chords.each { |chord| strike(chord.split('+').map { code_of(_1) }) }

  def do_type(text)
    text.each_char do |letter|
      shifted, code = System.VkKeyScanW(letter.ord).divmod(256)
      strike([*(KEYS['shift'] if shifted.odd?), code])
    end
  end

  def code_of(name) = KEYS.fetch(name) { name.upcase.ord }

  def strike(codes)
    codes.each { press(_1, 0) }
    sleep 0.02
    codes.reverse_each { press(_1, 2) }
  end

  def press(code, flags)
    System.keybd_event(code, System.MapVirtualKeyW(code, 0), flags | (ARROWS.cover?(code) ? 1 : 0), nil)
  end
end
