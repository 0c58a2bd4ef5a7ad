# frozen_string_literal: true

require_relative 'desktop'

# Stands in for calls into Windows' DLLs, of which games use one: ShellExecute, to open a web page.
class Win32API
  DESKTOP = Kagari.const_get(:Internal)::Desktop
  # ShellExecute's results: anything over 32 is success.
  OPENED = 42
  NO_PROGRAM_FOR_IT = 31
  private_constant :DESKTOP, :OPENED, :NO_PROGRAM_FOR_IT

  def initialize(dll, function, *)
    @dll = dll.to_s
    @function = function.to_s
  end

  def call(*arguments)
    refuse('') unless @dll.match?(/\Ashell32(\.dll)?\z/i) && @function.match?(/\AShellExecute[AW]?\z/)
    verb, address = text_of(arguments[1]), text_of(arguments[2])
    refuse(" to #{verb} #{address}") unless verb.match?(/\A(open)?\z/i) && DESKTOP.web_address?(address)

    DESKTOP.browse(address) ? OPENED : NO_PROGRAM_FOR_IT
  end
  alias Call call

  private

  # A null pointer is nil or 0.
  def text_of(argument)
    return '' unless argument.is_a?(String)

    text = @function.end_with?('W') ? argument.dup.force_encoding('UTF-16LE') : argument
    DESKTOP.to_utf8(text).partition("\0").first
  end

  def refuse(purpose)
    raise DXRuby::DXRubyError, "cannot call #{@function} of #{@dll}#{purpose}: Kagari has no Windows calls " \
                               'but ShellExecute of an http(s) address'
  end
end
