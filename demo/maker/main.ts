import './game-maker.js';
