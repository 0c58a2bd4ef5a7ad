# frozen_string_literal: true

require_relative '../dxruby_classes'

module Kagari
  module Internal
    module Packed
      # Shows an error in the game's own window. SDL's message box for X11 would drop whatever is not Latin.
      class ErrorWindow
        WIDTH = 640
        MARGIN = 20
        LINE = 20
        MOST_ROWS = 24
        BACKGROUND = [24, 22, 34].freeze
        # A player who is still pressing keys is not to close it unread.
        FRAMES_DEAF = 30

        def initialize(title, text)
          @title = title
          @font = DXRuby::Font.new(16)
          rows = text.lines.flat_map { wrap(_1) }
          @rows = rows.size > MOST_ROWS ? [*rows.first(MOST_ROWS - 4), '...', *rows.last(3)] : rows
        end

        # Until it is closed. The game's own callbacks do not run.
        def show
          open_window
          1.step do |frame|
            Platform.poll
            break if Platform.headless? || Platform.take_close_request || (frame > FRAMES_DEAF && dismissed?)

            draw
            Platform.wait
            Platform.present
          end
          Platform.close
        end

        private

        def open_window
          Platform.reset_input
          window = DXRuby::Window
          window.windowed = true
          window.scale = 1
          window.fps = 60
          window.resize(WIDTH, (2 * MARGIN) + (LINE * @rows.size))
          window.caption = @title
          Platform.open
        end

        def dismissed? = [DXRuby::K_RETURN, DXRuby::K_ESCAPE].any? { DXRuby::Input.key_push?(_1) }

        def draw
          Screen.overlay do
            DXRuby::Window.draw_box_fill(0, 0, WIDTH, DXRuby::Window.height, BACKGROUND)
            @rows.each_with_index do |row, index|
              DXRuby::Window.draw_font(MARGIN, MARGIN + (index * LINE), row, @font)
            end
          end
        end

        def wrap(line)
          line.chomp.gsub("\t", '  ').each_char.with_object([+'']) do |letter, rows|
            rows << +'' if @font.get_width(rows.last + letter) > WIDTH - (2 * MARGIN)
            rows.last << letter
          end
        end
      end
    end
  end
end
