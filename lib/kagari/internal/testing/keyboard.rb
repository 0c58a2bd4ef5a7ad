# frozen_string_literal: true

module Kagari
  module Internal
    module Testing
      # The part of Kagari::Testing that types. See docs/input.md.
      module Keyboard
        # Types text in one frame. "\n" presses Enter.
        def type(text, &)
          Expect.kind(text, String, 'text').each_line do |line|
            Typing.inject_text(line.chomp) unless line.chomp.empty?
            [1, 0].each { Platform.inject(:key, DXRuby::K_RETURN, _1) } if line.end_with?("\n")
          end
          step(1, &)
        end

        # Shows text as an input method does before it is confirmed, for one frame and until the next +type+.
        # +target+ is the Range of characters that is being converted.
        def compose(text, target: nil, &frame)
          places = (0...Expect.kind(text, String, 'text').size).to_a
          clause = (target && places[Expect.kind(target, Range, 'target')]) || []
          Typing.inject_composition(text, clause.first || text.size, clause.size)
          step(1, &frame)
        end
      end
    end
  end
end
