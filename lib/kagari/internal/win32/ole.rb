# frozen_string_literal: true

require_relative 'desktop'

class WIN32OLERuntimeError < RuntimeError
end

# Stands in for Windows' automation objects, of which games use one thing: WScript.Shell's message box.
class WIN32OLE
  DESKTOP = Kagari.const_get(:Internal)::Desktop
  # Windows' number for each button, with its English and Japanese labels.
  BUTTONS = { 1 => %w[OK OK], 2 => %w[Cancel キャンセル], 3 => %w[Abort 中止], 4 => %w[Retry 再試行],
              5 => %w[Ignore 無視], 6 => %w[Yes はい], 7 => %w[No いいえ], 10 => ['Try Again', '再実行'],
              11 => %w[Continue 続行] }.freeze
  # By the low bits of Popup's type. Closing the box counts as the last button.
  BUTTON_SETS = [[1], [1, 2], [3, 4, 5], [6, 7, 2], [6, 7], [4, 2], [10, 11, 2]].freeze
  private_constant :DESKTOP, :BUTTONS, :BUTTON_SETS

  RuntimeError = WIN32OLERuntimeError
  CP_ACP = 0
  CP_UTF8 = 65_001

  class << self
    # Only a setting: each String is read in its own encoding.
    attr_accessor :codepage

    def connect(server, *) = raise(WIN32OLERuntimeError, "WIN32OLE.connect('#{server}') needs Windows")
    def const_load(*) = raise(WIN32OLERuntimeError, 'WIN32OLE.const_load needs Windows')
  end
  self.codepage = CP_ACP

  def initialize(server, *)
    return if server.to_s.match?(/\AWScript\.Shell(\.1)?\z/i)

    raise WIN32OLERuntimeError, "WIN32OLE.new('#{server}') needs Windows: Kagari has only WScript.Shell"
  end

  # Returns the number of the button pressed, or -1 if +seconds+ pass first.
  def popup(text, seconds = nil, title = nil, type = nil)
    numbers = BUTTON_SETS.fetch(type.to_i & 0xF, [1])
    language = ENV.fetch('LANG', '').start_with?('ja') ? 1 : 0
    labels = numbers.map { |number| BUTTONS.fetch(number).fetch(language) }
    answer = DESKTOP.ask(text, title, labels, (seconds.to_f if seconds.to_f > 0))
    answer == :late ? -1 : numbers.fetch(labels.index(answer) || -1)
  end

  def invoke(name, *arguments)
    return public_send(:popup, *arguments) if name.to_s.casecmp?('popup')

    raise WIN32OLERuntimeError, "WScript.Shell's #{name} needs Windows: Kagari has only Popup"
  end

  def ole_free = nil

  private

  # Names are in any case, as on Windows.
  def method_missing(name, *arguments) = name.start_with?('to_') ? super : invoke(name, *arguments)
  def respond_to_missing?(name, _private) = name.to_s.casecmp?('popup')
end
