# frozen_string_literal: true

require_relative '../../packed/browser_limits'
require_relative '../source'

module Kagari
  module Internal
    module Pack
      class Web
        # Finds what a game's scripts ask for that a browser does not have.
        class Limits
          LACKS = Packed::BrowserLimits::LACKS
          CALLS = {
            /\b(Thread\.(new|start|fork)|Ractor\.new|Timeout\.timeout)\b/ => :threads,
            /\b(IO\.popen|Open3\.\w+|Process\.(fork|spawn))/ => :programs,
            /(?<![\w.:@$])(system|exec)(?=[ (]+['"])/ => :programs
          }.freeze

          attr_reader :warnings

          def initialize(scripts)
            @scripts = scripts
            @warnings = []
            @requests = []
          end

          # Raises if the game could not even start.
          def check
            @scripts.libraries.each { |feature, place, certain| check_library(feature, place, certain) }
            @scripts.sources.each do |name, source|
              source.text.each_line.with_index(1) { |line, number| check_line(line, "#{name}:#{number}") }
            end
            self
          end

          # Whether another warning is about a library that is named here.
          def explains?(warning) = warning.start_with?(*@requests)

          private

          def check_library(feature, place, certain)
            lack = Packed::BrowserLimits.lack_for(feature) or return
            @requests << "#{place} requires #{feature}"
            problem = "#{@requests.last}, and #{lack}"
            certain ? raise(Error, problem) : @warnings << problem
          end

          def check_line(line, place)
            CALLS.each do |pattern, lack|
              call = pattern.match(line)
              next unless call&.pre_match&.match?(Source::CODE)

              @warnings << "#{place} calls #{call}, and #{LACKS.fetch(lack)}"
            end
          end
        end
      end
    end
  end
end
