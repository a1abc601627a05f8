import { timedWordsChart } from '../../../rounds/timed-words/timed-words-chart.ts';

export const lightningChart = timedWordsChart('lightning', 'pot-win');
