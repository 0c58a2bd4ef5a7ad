// Plays the game that the page describes.
import { play } from './player.js';

play(JSON.parse(document.getElementById('game')?.textContent ?? ''));
