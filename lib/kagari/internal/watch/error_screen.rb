# frozen_string_literal: true

module Kagari
  module Internal
    class Watch
      # Shows an error over the game's last frame.
      class ErrorScreen
        MARGIN = 16
        LETTER_HEIGHT = 16
        MESSAGE_LINES = 10
        RED = [255, 120, 110].freeze
        WHITE = [240, 240, 240].freeze
        YELLOW = [255, 220, 110].freeze
        GREY = [150, 155, 170].freeze

        attr_reader :error, :backdrop

        def initialize(error, backdrop)
          @error = error
          @backdrop = backdrop || Platform.screenshot
          @font = DXRuby::Font.new(LETTER_HEIGHT, 'MS Gothic')
          @rows = paragraphs.flat_map { |text, color| wrap(text).map { |row| [row, color] } }
        end

        def draw
          Screen.overlay do
            DXRuby::Window.draw_ex(0, 0, backdrop, blend: :none)
            DXRuby::Window.draw_box_fill(0, 0, DXRuby::Window.width, DXRuby::Window.height, [225, 16, 14, 24])
            @rows.each_with_index do |(text, color), row|
              DXRuby::Window.draw_font(MARGIN, MARGIN + (row * (LETTER_HEIGHT + 3)), text, @font, color:)
            end
          end
        end

        private

        def paragraphs
          (file, line), *callers = places
          message = readable(error.message).lines.first(MESSAGE_LINES)
          [["#{error.class}#{" at #{short(file)}:#{line}" if file}", RED],
           *message.map { |text| [text, WHITE] }, ['', WHITE],
           *(file ? excerpt(file, line) : []),
           *callers.first(4).map { |path, number| ["from #{short(path)}:#{number}", GREY] },
           ['Save a fix to carry on. F5 sets the scene up again.', WHITE]]
        end

        # The files and lines of the game's own code, innermost first. A SyntaxError has them in its message.
        def places
          lines = error.is_a?(SyntaxError) ? error.message.lines : error.backtrace.to_a
          lines.filter_map { |text| readable(text).match(/\A(.+?):(\d+):/) }
               .filter_map { |match| [match[1], match[2].to_i] if own?(match[1].to_s) }.uniq
        end

        def own?(file) = File.file?(file) && Code.own?(File.absolute_path(file))

        def excerpt(file, line)
          lines = File.readlines(file, mode: 'rb:BOM|UTF-8')
          ([line - 2, 1].max..[line + 2, lines.size].min).map do |number|
            ["#{number == line ? '>' : ' '}#{number.to_s.rjust(4)}  #{readable(lines.fetch(number - 1))}",
             number == line ? YELLOW : GREY]
          end << ['', WHITE]
        end

        def short(file) = file.delete_prefix("#{readable(Dir.pwd)}/")

        def readable(text)
          unlabelled = [Encoding::BINARY, Encoding::US_ASCII].include?(text.encoding)
          text.encode('UTF-8', unlabelled ? 'UTF-8' : text.encoding, invalid: :replace, undef: :replace).scrub
        end

        def wrap(text)
          room = DXRuby::Window.width - (2 * MARGIN)
          text.chomp.gsub("\t", '  ')[0, 300].to_s.each_char.with_object([+'']) do |letter, rows|
            rows << +'' if @font.get_width(rows.last + letter) > room
            rows.last << letter
          end
        end
      end
    end
  end
end
