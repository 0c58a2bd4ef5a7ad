# frozen_string_literal: true

require 'io/wait'
require_relative '../native'

module Kagari
  module Internal
    # The desktop's own message box and browser. Each is another program, given its text as separate
    # arguments: no shell or script ever reads it.
    module Desktop
      MAC = RUBY_PLATFORM.include?('darwin')
      # The word at the end keeps the text from being read as an option.
      MAC_DIALOG = ['osascript', '-e', 'on run argv', '-e',
                    'button returned of (display dialog (item 2 of argv) with title (item 3 of argv) ' \
                    'buttons (items 4 thru -1 of argv))', '-e', 'end run', 'ask'].freeze

      class << self
        # The label of the button pressed, :closed, or :late after +seconds+. Headless, nobody answers.
        def ask(text, title, labels, seconds)
          return seconds ? :late : :closed if Platform.headless?

          IO.popen(question(utf8(text), utf8(title), labels), err: File::NULL, encoding: 'UTF-8') do |dialog|
            next :late unless answers?(dialog, seconds)

            pressed = dialog.read.chomp
            labels.include?(pressed) ? pressed : :closed
          ensure
            Process.kill(:KILL, dialog.pid)
          end
        rescue Errno::ENOENT
          raise DXRuby::DXRubyError, 'cannot show a message box: install zenity (sudo apt install zenity)'
        end

        def web_address?(text) = text.match?(%r{\Ahttps?://[^[:cntrl:]]+\z}i)

        # False if there is no browser to ask. Headless, nothing is opened.
        def browse(address)
          return true if Platform.headless?

          Process.detach(spawn(*browser, utf8(address), in: File::NULL, out: File::NULL, err: File::NULL))
          true
        rescue Errno::ENOENT
          false
        end

        private

        def utf8(text) = Desktop.to_utf8(text.to_s).delete("\0")

        def question(text, title, labels)
          return [*MAC_DIALOG, text, title, *labels] if MAC

          ['zenity', '--question', '--switch', '--no-markup', '--no-wrap', "--title=#{title}",
           "--text=#{text}", *labels.map { |label| "--extra-button=#{label}" }]
        end

        def answers?(dialog, seconds)
          deadline = now + (seconds || Float::INFINITY)
          until dialog.wait_readable(0.02)
            return false if now > deadline

            stay_responsive
          end
          true
        end

        def now = Process.clock_gettime(Process::CLOCK_MONOTONIC)

        def browser
          return %w[rundll32 url.dll,FileProtocolHandler] if RUBY_PLATFORM.match?(/mingw|mswin/)

          [MAC ? 'open' : 'xdg-open']
        end
      end
    end
  end
end
