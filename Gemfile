# frozen_string_literal: true

# The linters, at exact versions so that a new release cannot fail an unchanged tree. Kagari itself and its
# tests need no gem that Ruby does not come with.
source Gem.sources.to_a.first

gem 'rbs', '3.10.4'
gem 'rubocop', '1.92.2'
gem 'steep', '1.10.0'
